// One glyph, enlarged, with its metrics.

/**
 * Shows the glyph within its advance and line, with the baseline.
 * @param {Glyph} glyph
 * @param {PackedFont} font
 */
function showEnlarged(glyph, font) {
  const { lineAdvance, baseline } = font.facts;
  const stamps = [{ glyph, pen: 0, top: 0 }];
  const layout = { stamps, steps: [], left: 0, width: glyph.advance, height: lineAdvance };
  const box = boundsOf(layout, true);
  const side = part("loupe").clientWidth;
  const scale = scaleWithin((side * 0.84) / Math.max(box.width, box.height));
  const left = Math.round(side / 2 - (box.x + box.width / 2) * scale);
  const top = Math.round(side / 2 - (box.y + box.height / 2) * scale);
  const canvas = glyphPicture(typedPart("enlarged", HTMLCanvasElement), font, glyph, scale);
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
