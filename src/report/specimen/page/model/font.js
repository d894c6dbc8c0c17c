// Unpacks the glyphs that pack.c put into the page.

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Box & {code: number, advance: number, pixels: Uint8Array, method: string,
 *     isTrueColour?: boolean}} Glyph
 *     Its pixels are R, G, B, A with straight alpha. Its `method` is one of METHODS.
 * @typedef {{type: string, range: string}} Field
 *     As the file gives them, or empty. The `range` is the pixels from the value 0 to 255.
 */

const SECTION_COUNT = 7;
const BANK_FIELDS = 6;
const GLYPH_FIELDS = 10;
const KERNING_FIELDS = 3;
const PALETTE_BYTES = 1024;
const NO_PALETTE = -1;
const RECOLOUR_NEVER = 0;
/** How --fill made a glyph. The first is for the font's own. */
const METHODS = ["", "shared", "composed", "painted", "brought back", "doubtful"];

/**
 * The first of `count` sorted items for which `order` gives 0, or -1.
 * @param {number} count
 * @param {(index: number) => number} order
 */
function search(count, order) {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (order(middle) < 0) low = middle + 1;
    else high = middle;
  }
  return low < count && order(low) === 0 ? low : -1;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {Uint8Array | Blob} bytes
 * @param {"deflate" | "deflate-raw" | "gzip"} format
 */
function inflated(bytes, format) {
  /** @type {(new (format: string) => TransformStream) | undefined} */
  const Inflater = Reflect.get(window, "DecompressionStream");
  if (!Inflater) throw new Error("this browser is too old");
  return new Response(new Response(bytes).body?.pipeThrough(new Inflater(format)));
}

/**
 * @param {Specimen} specimen
 * @param {string} base64
 * @param {Typesetter} typesetter
 */
async function unpackFont(specimen, base64, typesetter) {
  if (!specimen.facts) return null;
  const buffer = await inflated(bytesOf(base64), "deflate").arrayBuffer();
  return new PackedFont(specimen, specimen.facts, buffer, typesetter);
}

/** @param {ArrayBuffer} buffer */
function sectionsOf(buffer) {
  let start = SECTION_COUNT * 4;
  return Array.from(new Uint32Array(buffer, 0, SECTION_COUNT), (length) => {
    const section = new Uint8Array(buffer, start, length);
    start += length;
    return section;
  });
}

/**
 * The glyph without its blank edges.
 * @template {Box & {pixels: Uint8Array}} Inked
 * @param {Inked} glyph
 * @returns {Inked}
 */
function trimmed(glyph) {
  let [left, top, right, bottom] = [glyph.width, glyph.height, 0, 0];
  for (let y = 0, alpha = 3; y < glyph.height; y++) {
    for (let x = 0; x < glyph.width; x++, alpha += 4) {
      if (!glyph.pixels[alpha]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  if (!right) return { ...glyph, x: 0, y: 0, width: 0, height: 0 };
  const [width, height] = [right - left, bottom - top];
  const pixels = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * glyph.width + left) * 4;
    pixels.set(glyph.pixels.subarray(start, start + width * 4), y * width * 4);
  }
  return { ...glyph, x: glyph.x + left, y: glyph.y + top, width, height, pixels };
}

class PackedFont {
  /**
   * @param {Specimen} specimen
   * @param {Facts} facts
   * @param {ArrayBuffer} buffer
   * @param {Typesetter} typesetter
   */
  constructor({ path, covers, made, characterNames }, facts, buffer, typesetter) {
    const [banks, glyphs, fallback, kerning, palettes, pixels, names] = sectionsOf(buffer);
    /** @param {Uint8Array} bytes */
    const numbers = (bytes) => new Int32Array(buffer, bytes.byteOffset, bytes.length / 4);
    this.path = path;
    this.typesetter = typesetter;
    this.characterNames = characterNames;
    this.facts = facts;
    this.covers = covers;
    this.made = made;
    this.rows = numbers(glyphs);
    this.pairs = numbers(kerning);
    this.palettes = palettes;
    this.pixels = pixels;
    this.names = new TextDecoder().decode(names).split("\n");
    this.defaultGlyph = fallback.length ? this.unpack(numbers(fallback), null) : null;
    /** @type {Bank[]} */
    this.banks = [];
    for (let rows = numbers(banks); rows.length; rows = rows.subarray(BANK_FIELDS)) {
      this.banks.push(new Bank(this, rows));
    }
    this.firstBank = this.banks.find((bank) => bank.count) ?? this.banks[0];
    /** @type {Field | null} */
    this.field = typesetter.fieldOf(this);
    /** Else a distance field is drawn as it is stored. */
    this.asText = true;
  }

  /**
   * @param {Int32Array} row
   * @param {Bank | null} bank
   * @returns {Glyph}
   */
  unpack([code, advance, x, y, width, height, offset, own, recolour, made], bank) {
    const area = width * height;
    let pixels = this.pixels.subarray(offset, offset + area * 4);
    if (own !== NO_PALETTE) {
      const palette =
        bank && recolour !== RECOLOUR_NEVER && recolour === bank.recolour ? bank.palette : own;
      const start = this.palettes.byteOffset + palette * PALETTE_BYTES;
      const colours = new Uint32Array(this.palettes.buffer, start, PALETTE_BYTES / 4);
      const coloured = new Uint32Array(area);
      for (let i = 0; i < area; i++) coloured[i] = colours[pixels[i]];
      pixels = new Uint8Array(coloured.buffer);
    }
    const isTrueColour = own === NO_PALETTE && area > 0;
    return { code, advance, x, y, width, height, pixels, method: METHODS[made], isTrueColour };
  }

  /**
   * Call before any glyph is drawn.
   * @param {number[]} codes
   * @param {string} method
   */
  markMade(codes, method) {
    const made = new Set(codes);
    for (let start = 0; start < this.rows.length; start += GLYPH_FIELDS) {
      if (made.has(this.rows[start])) this.rows[start + GLYPH_FIELDS - 1] = METHODS.indexOf(method);
    }
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  kerning(first, second) {
    const pairs = this.pairs;
    const index = search(
      pairs.length / KERNING_FIELDS,
      (i) => pairs[i * KERNING_FIELDS] - first || pairs[i * KERNING_FIELDS + 1] - second,
    );
    return index < 0 ? 0 : pairs[index * KERNING_FIELDS + 2];
  }
}

/** Glyphs are sorted by code point, and coloured when first asked for. */
class Bank {
  /**
   * @param {PackedFont} font
   * @param {Int32Array} row
   */
  constructor(font, [number, first, count, palette, recolour, cover]) {
    this.font = font;
    this.number = number;
    this.first = first;
    this.count = count;
    this.palette = palette;
    this.recolour = recolour;
    this.cover = font.covers[cover];
    /** @type {Map<number, Glyph>} */
    this.glyphs = new Map();
  }

  /** @param {number} index */
  row(index) {
    const start = (this.first + index) * GLYPH_FIELDS;
    return this.font.rows.subarray(start, start + GLYPH_FIELDS);
  }

  /** @param {number} index */
  code(index) {
    return this.font.rows[(this.first + index) * GLYPH_FIELDS];
  }

  /** @param {number} index */
  method(index) {
    return METHODS[this.row(index)[GLYPH_FIELDS - 1]];
  }

  /**
   * A box that holds the glyph, found without a look at its pixels.
   * @param {number} index
   * @returns {Box}
   */
  box(index) {
    const row = this.row(index);
    return { x: row[2], y: row[3], width: row[4], height: row[5] };
  }

  /** @param {number} index */
  unicode(index) {
    const [block, name] = this.font.names[this.first + index].split(";");
    // Ideographs have no names, and fntc says so in brackets.
    return { block, name: name.startsWith("(") ? "" : name };
  }

  /**
   * @param {number} index
   * @returns {Glyph}
   */
  glyph(index) {
    let glyph = this.glyphs.get(index);
    if (!glyph) {
      glyph = this.font.unpack(this.row(index), this);
      if (!this.font.facts.field) glyph = trimmed(glyph);
      this.glyphs.set(index, glyph);
    }
    return glyph;
  }

  /**
   * @param {number} code
   * @param {boolean} withMade
   */
  find(code, withMade = false) {
    const index = search(this.count, (i) => this.code(i) - code);
    if (index < 0 || (this.method(index) && !withMade)) return null;
    return this.glyph(index);
  }
}
