// Lays text out exactly as src/font/draw.c does, by the row of the font's engine.

/**
 * @typedef {{glyph: Glyph, pen: number, top: number}} Stamp
 * @typedef {{code: number, pen: number, top: number, advance: number, isMade: boolean}} Step
 *     The room that a character takes, whether or not it has a glyph.
 * @typedef {{stamps: Stamp[], steps: Step[], left: number, width: number, height: number}} Layout
 * @typedef {{align: string, withMade: boolean}} Setting
 *     `align` is as for `fntc render`. `withMade` uses the glyphs that --fill would make.
 */

const TAB = 9;
const SPACE = 32;
const INT32_MAX = 2 ** 31 - 1;
const NO_INK = { x: 0, y: 0, width: 0, height: 0, pixels: new Uint8Array(), method: "" };

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {string} character */
const codeOf = (character) => character.codePointAt(0) ?? 0;

/**
 * Each once, in rising order.
 * @param {string} text
 */
const codesIn = (text) => Array.from(new Set(text), codeOf).sort((a, b) => a - b);

/**
 * @param {Facts} facts
 * @param {number} code
 */
function missingAdvance({ engine: { missing }, spaceAdvance, cellWidth, letterSpacing }, code) {
  const furtherBytes = [0x80, 0x800, 0x10000].filter((start) => code >= start).length;
  const spacings = missing.spacings + missing.spacingsPerFurtherByte * furtherBytes;
  return missing.spaces * spaceAdvance + missing.cells * cellWidth + spacings * letterSpacing;
}

/**
 * How far text of a width is moved from the point that it is aligned to.
 * @param {number} width
 * @param {string} align
 */
function shiftFor(width, align) {
  if (align === "left") return 0;
  return align === "center" ? -Math.trunc(width / 2) : -width;
}

/**
 * @param {Layout} layout Gets the line added below what it has.
 * @param {Bank} bank
 * @param {string} line
 * @param {Setting} setting
 */
function layOutLine(layout, bank, line, { align, withMade }) {
  const [firstStamp, firstStep] = [layout.stamps.length, layout.steps.length];
  const { facts, defaultGlyph } = bank.font;
  const space = bank.find(SPACE) ?? { ...NO_INK, code: SPACE, advance: facts.spaceAdvance };
  const top = layout.height;
  let [pen, measured, previous] = [0, 0, -1];
  /** @param {number} advance */
  const movePen = (advance) => {
    pen = clamp(pen + advance, -INT32_MAX, INT32_MAX);
    measured = facts.engine.widthIgnoresBacking ? measured + Math.max(advance, 0) : pen;
    layout.width = Math.max(layout.width, measured - facts.letterSpacing);
  };
  for (const code of Array.from(line, codeOf)) {
    if (code === TAB && facts.engine.tabDoublesPen) {
      movePen(pen + (pen % Math.max(facts.cellWidth, 1)));
      continue;
    }
    const own = code === SPACE ? space : bank.find(code, withMade);
    const glyph = own ?? defaultGlyph;
    // A made glyph that is left out takes its kerning with it.
    const kerned = own ? code : -1;
    pen += bank.font.kerning(previous, kerned);
    previous = kerned;
    const advance = glyph ? glyph.advance : missingAdvance(facts, code);
    if (glyph) layout.stamps.push({ glyph, pen, top });
    layout.steps.push({ code, pen, top, advance, isMade: Boolean(own?.method) });
    movePen(advance);
  }
  const shift = shiftFor(measured ? measured - facts.letterSpacing : 0, align);
  for (const placed of [...layout.stamps.slice(firstStamp), ...layout.steps.slice(firstStep)]) {
    placed.pen += shift;
  }
  layout.height += facts.lineAdvance;
}

/**
 * @param {Bank} bank
 * @param {string} text
 * @param {Setting} setting
 */
function layOut(bank, text, setting = { align: "left", withMade: false }) {
  /** @type {Layout} */
  const layout = { stamps: [], steps: [], left: 0, width: 0, height: 0 };
  for (const line of text.split("\n")) layOutLine(layout, bank, line, setting);
  layout.left = shiftFor(layout.width, setting.align);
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
