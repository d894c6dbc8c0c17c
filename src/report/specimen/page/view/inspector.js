// One glyph, enlarged, with its metrics.

/**
 * Shows the glyph within its advance and line, with the baseline.
 * @param {Glyph} glyph
 * @param {PackedFont} font
 */
function showEnlarged(glyph, font) {
  const { lineAdvance, baseline } = font.facts;
  const [x, y] = [Math.min(glyph.x, 0), Math.min(glyph.y, lineAdvance, 0)];
  const width = Math.max(glyph.x + glyph.width, glyph.advance, 1) - x;
  const height = Math.max(glyph.y + glyph.height, lineAdvance, 1) - y;
  const side = part("loupe").clientWidth;
  const scale = scaleWithin((side * 0.84) / Math.max(width, height));
  const left = Math.round(side / 2 - (x + width / 2) * scale);
  const top = Math.round(side / 2 - (y + height / 2) * scale);
  const canvas = paintGlyph(typedPart("enlarged", HTMLCanvasElement), font, glyph, scale);
  canvas.style.left = `${left + glyph.x * scale}px`;
  canvas.style.top = `${top + glyph.y * scale}px`;
  part("baseline").style.top = `${top + baseline * scale}px`;
  Object.assign(part("cell-box").style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${Math.max(glyph.advance, 0) * scale}px`,
    height: `${Math.max(lineAdvance, 0) * scale}px`,
  });
}

/**
 * @param {Bank} bank
 * @param {number} index
 */
function inspect(bank, index) {
  const glyph = bank.glyph(index);
  const { block, name } = bank.unicode(index);
  part("glyph-code").textContent = codeLabel(glyph.code);
  part("glyph-name").textContent = name || block;
  fillTerms(part("metrics"), [
    ["Advance", glyph.advance],
    ["Ink", glyph.width ? `${glyph.width} × ${glyph.height}` : "none"],
    ["Offset", `${glyph.x}, ${glyph.y}`],
    ["Made by --fill", glyph.method],
  ]);
  showEnlarged(glyph, bank.font);
}
