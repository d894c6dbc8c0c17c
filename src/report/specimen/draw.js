// Lays text out and draws it exactly as src/font/draw.c does. tests/browser compares the two.

/**
 * @typedef {{glyph: Glyph, pen: number, top: number}} Stamp
 * @typedef {{stamps: Stamp[], width: number, height: number, missing: Set<number>}} Layout
 */

const TAB = 9;
const SPACE = 32;
const INT32_MAX = 2 ** 31 - 1;
// What the canvas of every browser can hold.
const MOST_SIDE = 16384;
const MOST_PIXELS = 2 ** 24;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {string} character */
const codeOf = (character) => character.codePointAt(0) ?? 0;

/**
 * @param {Facts} facts
 * @param {number} code
 */
function missingAdvance(facts, code) {
  const extraBytes = [0x80, 0x800, 0x10000].filter((start) => code >= start).length;
  return {
    thextech: facts.cellWidth + facts.letterSpacing,
    moondust: facts.letterSpacing,
    mugen: facts.spaceAdvance,
    ikemen: facts.spaceAdvance + extraBytes * facts.letterSpacing,
    bmfont: 0,
  }[facts.engine];
}

/**
 * @param {Layout} layout Gets the line added below what it has.
 * @param {Bank} bank
 * @param {string} line
 */
function layOutLine(layout, bank, line) {
  const { facts, defaultGlyph } = bank.font;
  const isPge = facts.engine === "thextech" || facts.engine === "moondust";
  const isMugen = facts.engine === "mugen" || facts.engine === "ikemen";
  const blank = { x: 0, y: 0, width: 0, height: 0, pixels: new Uint8Array() };
  const space = bank.find(SPACE) ?? { ...blank, code: SPACE, advance: facts.spaceAdvance };
  let [pen, measured, previous] = [0, 0, -1];
  /** @param {number} advance */
  const movePen = (advance) => {
    pen = clamp(pen + advance, -INT32_MAX, INT32_MAX);
    // MUGEN measures a text without the characters that do not move the pen on.
    measured = isMugen ? measured + Math.max(advance, 0) : pen;
    layout.width = Math.max(layout.width, measured - facts.letterSpacing);
  };
  for (const code of Array.from(line, codeOf)) {
    if (code === TAB && isPge) {
      movePen(pen + (pen % Math.max(facts.cellWidth, 1)));
      continue;
    }
    const own = code === SPACE ? space : bank.find(code);
    if (!own) layout.missing.add(code);
    const glyph = own ?? defaultGlyph;
    pen += bank.font.kerning(previous, code);
    previous = code;
    if (glyph) layout.stamps.push({ glyph, pen, top: layout.height });
    movePen(glyph ? glyph.advance : missingAdvance(facts, code));
  }
  layout.height += facts.lineAdvance;
}

/**
 * @param {Bank} bank
 * @param {string} text
 */
function layOut(bank, text) {
  /** @type {Layout} */
  const layout = { stamps: [], width: 0, height: 0, missing: new Set() };
  for (const line of text.split("\n")) layOutLine(layout, bank, line);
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

/**
 * Blends straight alpha with the rounding of colour_over in src/image/image.c.
 * @param {ImageData} image
 * @param {number} left
 * @param {number} top
 * @param {Glyph} glyph
 */
function drawOver({ data, width }, left, top, glyph) {
  const ink = glyph.pixels;
  for (let y = 0, from = 0; y < glyph.height; y++) {
    for (let x = 0, to = ((top + y) * width + left) * 4; x < glyph.width; x++, from += 4, to += 4) {
      const alpha = ink[from + 3];
      if (!alpha) continue;
      const above = alpha * 255;
      const below = data[to + 3] * (255 - alpha);
      const total = above + below;
      for (let i = 0; i < 3; i++) {
        const sum = ink[from + i] * above + data[to + i] * below;
        data[to + i] = Math.floor((sum + (total >> 1)) / total);
      }
      data[to + 3] = Math.floor((total + 127) / 255);
    }
  }
}

/**
 * Null if the box is empty, or too large for a canvas.
 * @param {Stamp[]} stamps
 * @param {Box} box Holds all their ink.
 * @param {number[]} ground R, G, B, A
 */
function drawStamps(stamps, { x, y, width, height }, ground = [0, 0, 0, 0]) {
  const area = width * height;
  if (!area || area > MOST_PIXELS || Math.max(width, height) > MOST_SIDE) return null;
  const image = new ImageData(width, height);
  new Uint32Array(image.data.buffer).fill(new Uint32Array(Uint8Array.from(ground).buffer)[0]);
  for (const { glyph, pen, top } of stamps) {
    drawOver(image, pen + glyph.x - x, top + glyph.y - y, glyph);
  }
  return image;
}

/** @param {Glyph} glyph */
const drawGlyph = (glyph) => drawStamps([{ glyph, pen: 0, top: 0 }], glyph);

/**
 * @param {Bank} bank
 * @param {RegExp} wanted
 * @param {number} most
 */
function inkedCharacters(bank, wanted, most) {
  const found = [];
  for (let i = 0; i < bank.count && found.length < most; i++) {
    const character = String.fromCodePoint(bank.row(i)[0]);
    if (wanted.test(character) && bank.glyph(i).width) found.push(character);
  }
  return found;
}

/**
 * A line of characters that have ink in this bank.
 * @param {Bank} bank
 */
function inkedLine(bank) {
  const MOST = 20;
  /** @param {string} text */
  const draws = (text) => [...text].every((c) => c === " " || bank.find(codeOf(c))?.width);
  const words = "Quick wizards jump";
  const phrase = [words, words.toUpperCase(), words.toLowerCase()].find(draws);
  if (phrase) return draws("123") ? `${phrase} 123` : phrase;

  // A text box cannot hold the codes that are left out.
  const any = inkedCharacters(bank, /[^\0\t\n\r]/u, MOST);
  const letters = inkedCharacters(bank, /[\p{L}\p{N}]/u, MOST);
  return (letters.length * 2 >= any.length ? letters : any).join("");
}

/**
 * The start of a line, as far as is worth drawing for a sample.
 * @param {Bank} bank
 * @param {string} line
 */
function shortened(bank, line) {
  const [MOST_CHARACTERS, MOST_WIDTH] = [48, 4096];
  const characters = [...line].slice(0, MOST_CHARACTERS);
  while (characters.length > 1 && layOut(bank, characters.join("")).width > MOST_WIDTH) {
    characters.pop();
  }
  return characters.join("");
}

/** @param {Bank} bank */
const sampleText = (bank) => shortened(bank, inkedLine(bank));
