// Draws glyphs exactly as src/font/draw.c does. tests/browser compares the two.

/**
 * @param {Box} box
 * @param {number} times
 * @returns {Box}
 */
function enlarged({ x, y, width, height }, times) {
  return { x: x * times, y: y * times, width: width * times, height: height * times };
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
function drawStamps(stamps, box, ground = [0, 0, 0, 0]) {
  const { x, y, width, height } = box;
  if (!width || !height || !fitsCanvas(box)) return null;
  const image = new ImageData(width, height);
  new Uint32Array(image.data.buffer).fill(new Uint32Array(Uint8Array.from(ground).buffer)[0]);
  for (const { glyph, pen, top } of stamps) {
    drawOver(image, pen + glyph.x - x, top + glyph.y - y, glyph);
  }
  return image;
}

/**
 * A distance field is worked out for each of the screen's pixels.
 * @param {PackedFont} font
 * @param {Stamp[]} stamps
 * @param {Box} box
 * @param {number} scale
 * @param {number[]} [ground]
 * @returns {Picture}
 */
function pictureOf({ field, asText }, stamps, box, scale, ground) {
  if (!field || !asText) return { image: drawStamps(stamps, box, ground), scale };
  const density = densityFor(box, scale);
  const inked = stampsFromDistances(stamps, field, density);
  return { image: drawStamps(inked, enlarged(box, density), ground), scale: scale / density };
}

/** @type {Typesetter} */
const scriptTypesetter = {
  fieldOf: ({ facts, path, firstBank }) => facts.field ?? guessedField(path, firstBank),

  async draw(bank, text, setting, zoomFor) {
    const layout = layOut(bank, text, setting);
    const box = boundsOf(layout, true);
    const zoom = zoomFor(box);
    const steps = layout.steps.map((it) => ({ ...it, pen: it.pen - box.x, top: it.top - box.y }));
    // On an opaque ground the canvas keeps every colour as it is.
    const picture = pictureOf(bank.font, layout.stamps, box, zoom, groundColour());
    return { ...picture, zoom, box, steps, size: layout };
  },

  async sample(bank, text) {
    const layout = layOut(bank, text);
    const box = boundsOf(layout, false);
    return pictureOf(bank.font, layout.stamps, box, sampleScale(box.height));
  },

  proof: async (bank, text) => new Proof(bank, text).lines(text),

  glyph: (font, glyph, scale) => pictureOf(font, [{ glyph, pen: 0, top: 0 }], glyph, scale),
};
