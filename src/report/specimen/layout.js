// Lays text out exactly as src/font/draw.c does, by the row of the font's engine.

/**
 * @typedef {{glyph: Glyph, pen: number, top: number}} Stamp
 * @typedef {{code: number, pen: number, top: number, advance: number, isMade: boolean}} Step
 *     The room that a character takes, whether or not it has a glyph.
 * @typedef {{stamps: Stamp[], steps: Step[], width: number, height: number}} Layout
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
 * @param {Layout} layout Gets the line added below what it has.
 * @param {Bank} bank
 * @param {string} line
 * @param {boolean} withMade
 */
function layOutLine(layout, bank, line, withMade) {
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
  layout.height += facts.lineAdvance;
}

/**
 * @param {Bank} bank
 * @param {string} text
 * @param {boolean} withMade Whether the glyphs that --fill would make are used.
 */
function layOut(bank, text, withMade = false) {
  /** @type {Layout} */
  const layout = { stamps: [], steps: [], width: 0, height: 0 };
  for (const line of text.split("\n")) layOutLine(layout, bank, line, withMade);
  return layout;
}

/**
 * The box round all ink, and round the lines too if `withLines`.
 * @param {Layout} layout
 * @param {boolean} withLines
 * @returns {Box}
 */
function boundsOf(layout, withLines) {
  let [left, top, right, bottom] = withLines
    ? [0, Math.min(layout.height, 0), Math.max(layout.width, 1), Math.max(layout.height, 1)]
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
