// Turns the distances of a distance field into ink, as a game's shader does.

/** What the common generators write, for a file that does not say. */
const USUAL_RANGE = 4;
const EDGE_VALUE = 127.5;
/** @type {WeakMap<Glyph, Glyph>} So that typing works out only the new letters. */
const latestInks = new WeakMap();

/** @type {(a: number, b: number, c: number) => number} */
const median = (a, b, c) => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** @param {Glyph} glyph */
const alphasOf = ({ pixels }) => pixels.filter((_, i) => i % 4 === 3);

/** @param {Glyph} glyph */
const isOpaque = (glyph) => glyph.width > 0 && alphasOf(glyph).every((alpha) => alpha === 255);

/**
 * Older generators do not mark their distance fields. The file's name must say so, and the glyphs
 * must look it: opaque boxes, or mostly half clear.
 * @param {string} path
 * @param {Bank} bank
 * @returns {Field | null}
 */
function guessedField(path, bank) {
  if (!/sdf|distance/i.test(fileName(path)) || !bank.count) return null;
  const glyph = bank.glyph(bank.count >> 1);
  const alphas = alphasOf(glyph);
  const soft = alphas.filter((alpha) => alpha > 0 && alpha < 255);
  const isInColours = isOpaque(glyph) && !bank.font.palettes.length;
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
 * Gives the distance inside the outline at any point of the glyph, in its pixels.
 * @param {Glyph} glyph
 * @param {Field} field
 * @returns {(x: number, y: number) => number}
 */
function distanceIn(glyph, field) {
  const isInColours = isOpaque(glyph) || ["msdf", "mtsdf"].includes(field.type);
  const sample = sampler(glyph);
  /** @type {(x: number, y: number) => number} */
  const value = (x, y) =>
    isInColours ? median(sample(x, y, 0), sample(x, y, 1), sample(x, y, 2)) : sample(x, y, 3);
  const range = Number(field.range) > 0 ? Number(field.range) : USUAL_RANGE;
  // Those that do not mark a field may also store it inside out. A corner is always outside.
  const sign = !field.type && value(0, 0) > EDGE_VALUE ? -1 : 1;
  return (x, y) => (sign * (value(x, y) - EDGE_VALUE) * range) / 255;
}

/**
 * White ink, with `density` pixels for each of the glyph's.
 * @param {Glyph} glyph
 * @param {Field} field
 * @param {number} density
 * @returns {Glyph}
 */
function inkFromDistances(glyph, field, density) {
  const distanceAt = distanceIn(glyph, field);
  const box = enlarged(glyph, density);
  const pixels = new Uint8Array(box.width * box.height * 4).fill(255);
  for (let row = 0, alpha = 3; row < box.height; row++) {
    for (let column = 0; column < box.width; column++, alpha += 4) {
      const distance = distanceAt((column + 0.5) / density - 0.5, (row + 0.5) / density - 0.5);
      pixels[alpha] = Math.round(clamp(distance * density + 0.5, 0, 1) * 255);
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
  return stamps.map(({ glyph, pen, top }) => {
    let ink = latestInks.get(glyph);
    if (ink?.width !== glyph.width * density) ink = inkFromDistances(glyph, field, density);
    latestInks.set(glyph, ink);
    return { glyph: ink, pen: pen * density, top: top * density };
  });
}
