// Turns the distances of a distance field into ink, as a game's shader does.

/**
 * @typedef {{type: string, range: string}} Field
 *     As the file gives them, or empty. The `range` is the pixels from the value 0 to 255.
 */

/** What the common generators write, for a file that does not say. */
const USUAL_RANGE = 4;

/** @type {(a: number, b: number, c: number) => number} */
const median = (a, b, c) => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** @param {Glyph} glyph */
const alphasOf = ({ pixels }) => pixels.filter((_, i) => i % 4 === 3);

/**
 * Older generators do not mark their distance fields. The file's name must say so, and the glyphs
 * must look it: opaque boxes, or mostly half clear.
 * @param {string} path
 * @param {Bank} bank
 * @returns {Field | null}
 */
function guessedField(path, bank) {
  if (!/sdf|distance/i.test(fileName(path)) || !bank.count) return null;
  const alphas = alphasOf(bank.glyph(bank.count >> 1));
  const soft = alphas.filter((alpha) => alpha > 0 && alpha < 255);
  const isOpaque = alphas.length > 0 && alphas.every((alpha) => alpha === 255);
  const isInColours = isOpaque && !bank.font.palettes.length;
  return isInColours || soft.length > alphas.length / 2 ? { type: "", range: "" } : null;
}

/**
 * Gives one channel's value at any point of the glyph, from the four pixels round it.
 * @param {Glyph} glyph
 */
function sampler({ width, height, pixels }) {
  /** @type {(x: number, y: number, channel: number) => number} */
  const at = (x, y, channel) =>
    pixels[(clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)) * 4 + channel];
  /** @type {(from: number, to: number, share: number) => number} */
  const mix = (from, to, share) => from + (to - from) * share;
  /** @type {typeof at} */
  const sample = (x, y, channel) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const upper = mix(at(left, top, channel), at(left + 1, top, channel), x - left);
    const lower = mix(at(left, top + 1, channel), at(left + 1, top + 1, channel), x - left);
    return mix(upper, lower, y - top);
  };
  return sample;
}

/**
 * White ink, with `density` pixels for each of the glyph's.
 * @param {Glyph} glyph
 * @param {Field} field
 * @param {number} density
 * @returns {Glyph}
 */
function inkFromDistances(glyph, field, density) {
  const isOpaque = alphasOf(glyph).every((alpha) => alpha === 255);
  const isInColours = isOpaque || ["msdf", "mtsdf"].includes(field.type);
  const range = Number(field.range);
  const steepness = (range > 0 ? range : USUAL_RANGE) * density;
  const sample = sampler(glyph);
  const box = enlarged(glyph, density);
  const pixels = new Uint8Array(box.width * box.height * 4).fill(255);
  for (let row = 0, alpha = 3; row < box.height; row++) {
    for (let column = 0; column < box.width; column++, alpha += 4) {
      const x = (column + 0.5) / density - 0.5;
      const y = (row + 0.5) / density - 0.5;
      const value = isInColours
        ? median(sample(x, y, 0), sample(x, y, 1), sample(x, y, 2))
        : sample(x, y, 3);
      pixels[alpha] = Math.round(clamp((value - 127.5) * steepness + 127.5, 0, 255));
    }
  }
  return { ...glyph, ...box, pixels };
}

/**
 * @param {Stamp[]} stamps
 * @param {Field} field
 * @param {number} density
 * @returns {Stamp[]}
 */
function stampsFromDistances(stamps, field, density) {
  /** @type {Map<Glyph, Glyph>} */
  const inks = new Map();
  return stamps.map(({ glyph, pen, top }) => {
    const ink = inks.get(glyph) ?? inkFromDistances(glyph, field, density);
    inks.set(glyph, ink);
    return { glyph: ink, pen: pen * density, top: top * density };
  });
}
