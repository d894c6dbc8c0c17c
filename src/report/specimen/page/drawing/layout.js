// Lays text out exactly as src/font/draw.c does, by the row of the font's engine.

/**
 * @typedef {{glyph: Glyph, pen: number, top: number}} Stamp
 * @typedef {{stamps: Stamp[], steps: Step[], left: number, width: number, height: number}} Layout
 */

const TAB = 9;
const SPACE = 32;
const SPACES_IN_TAB = 4;
const INT32_MAX = 2 ** 31 - 1;
const NO_INK = { x: 0, y: 0, width: 0, height: 0, pixels: new Uint8Array(), method: "" };

/** @param {number} code */
const furtherBytes = (code) => [0x80, 0x800, 0x10000].filter((start) => code >= start).length;

/**
 * @param {Facts} facts
 * @param {number} code
 */
function missingAdvance({ engine: { missing }, spaceAdvance, cellWidth, letterSpacing }, code) {
  const spaces = missing.spaces + missing.spacesPerFurtherByte * furtherBytes(code);
  const spacings = missing.spacings + missing.spacingsPerFurtherByte * furtherBytes(code);
  return spaces * spaceAdvance + missing.cells * cellWidth + spacings * letterSpacing;
}

/**
 * @param {Facts} facts
 * @param {number} pen
 */
function tabAdvance({ engine, spaceAdvance, cellWidth }, pen) {
  if (engine.tab === "doubles") return pen + (pen % Math.max(cellWidth, 1));
  const stop = SPACES_IN_TAB * spaceAdvance;
  return engine.tab === "stops" && stop > 0 ? stop - (((pen % stop) + stop) % stop) : stop;
}

/**
 * What a character adds to a line that is measured in bank 0.
 * @param {PackedFont} font
 * @param {number} code
 * @param {number} measured
 * @param {boolean} withMade
 */
function firstBankStep({ facts, banks }, code, measured, withMade) {
  if (code === TAB && facts.engine.tab === "stops" && facts.spaceAdvance > 0) {
    return tabAdvance(facts, measured) + facts.letterSpacing;
  }
  if (code === SPACE) return facts.spaceAdvance;
  return banks[0].find(code, withMade)?.advance ?? (1 + furtherBytes(code)) * facts.letterSpacing;
}

/**
 * @param {Facts} facts
 * @param {number} measured
 */
function lineWidth({ engine, letterSpacing }, measured) {
  const width = measured - letterSpacing;
  if (engine.measure !== "firstBank") return measured ? width : 0;
  return measured > 0 || engine.measuresBackwardLines ? Math.max(width, 0) : 0;
}

/**
 * How far text of a width is moved from the point that it is aligned to.
 * @param {Engine} engine
 * @param {number} width
 * @param {string} align
 */
function shiftFor(engine, width, align, isTrueColour = false) {
  if (align === "left") return 0;
  if (align === "right") return engine.rightShift - width;
  const roundsUp = engine.centresLeftwards || (isTrueColour && engine.centresColourLeftwards);
  return -Math.trunc((roundsUp ? width + 1 : width) / 2);
}

/**
 * Returns the width that the line is aligned by.
 * @param {Layout} layout Gets the line added below what it has.
 * @param {Bank} bank
 * @param {string} line
 * @param {Setting} setting
 */
function layOutLine(layout, bank, line, { align, withMade }) {
  const [firstStamp, firstStep] = [layout.stamps.length, layout.steps.length];
  const { facts, defaultGlyph } = bank.font;
  const { engine } = facts;
  const space = bank.find(SPACE) ?? { ...NO_INK, code: SPACE, advance: facts.spaceAdvance };
  const top = layout.height;
  let [pen, measured, previous] = [0, 0, -1];
  /** @param {number} code */
  const stamp = (code) => {
    const own = code === SPACE ? space : bank.find(code, withMade);
    const glyph = own ?? defaultGlyph;
    // A made glyph that is left out takes its kerning with it.
    const kerned = own ? code : -1;
    const kerning = bank.font.kerning(previous, kerned);
    pen += kerning;
    measured += kerning;
    previous = kerned;
    const advance = glyph ? glyph.advance : missingAdvance(facts, code);
    if (glyph) layout.stamps.push({ glyph, pen, top });
    layout.steps.push({ code, pen, top, advance });
    return advance;
  };
  for (const code of Array.from(line, codeOf)) {
    const isTab = code === TAB && engine.tab !== "character";
    const advance = isTab ? tabAdvance(facts, pen) : stamp(code);
    pen = clamp(pen + advance, -INT32_MAX, INT32_MAX);
    layout.width = Math.max(layout.width, pen - facts.letterSpacing);
    if (engine.measure === "pen") measured = pen;
    else if (engine.measure === "forward") measured += Math.max(advance, 0);
    else measured += firstBankStep(bank.font, code, measured, withMade);
  }
  const width = lineWidth(facts, measured);
  for (const placed of layout.stamps.slice(firstStamp)) {
    placed.pen += shiftFor(engine, width, align, placed.glyph.isTrueColour);
  }
  for (const step of layout.steps.slice(firstStep)) step.pen += shiftFor(engine, width, align);
  layout.width = Math.max(layout.width, width);
  layout.height += facts.lineAdvance;
  return width;
}

/**
 * @param {Bank} bank
 * @param {string} text
 * @param {Setting} setting
 */
function layOut(bank, text, setting = { align: "left", withMade: false }) {
  /** @type {Layout} */
  const layout = { stamps: [], steps: [], left: 0, width: 0, height: 0 };
  let widest = 0;
  for (const line of text.split("\n")) {
    widest = Math.max(widest, layOutLine(layout, bank, line, setting));
  }
  layout.left = shiftFor(bank.font.facts.engine, widest, setting.align);
  return layout;
}

/**
 * The box round all ink, and round the lines too if `withLines`.
 * @param {Layout} layout
 * @param {boolean} withLines
 * @returns {Box}
 */
function boundsOf(layout, withLines) {
  const { width, height } = layout;
  let [left, top, right, bottom] = withLines
    ? [layout.left, Math.min(height, 0), layout.left + Math.max(width, 1), Math.max(height, 1)]
    : [Infinity, Infinity, -Infinity, -Infinity];
  for (const { glyph, pen, top: lineTop } of layout.stamps) {
    if (!glyph.width || !glyph.height) continue;
    left = Math.min(left, pen + glyph.x);
    top = Math.min(top, lineTop + glyph.y);
    right = Math.max(right, pen + glyph.x + glyph.width);
    bottom = Math.max(bottom, lineTop + glyph.y + glyph.height);
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}
