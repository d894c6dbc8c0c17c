// Draws glyphs exactly as src/font/draw.c does. tests/browser compares the two.

// What the canvas of every browser can hold.
const MOST_SIDE = 16384;
const MOST_PIXELS = 2 ** 24;

/** @param {Box} box */
const fitsCanvas = ({ width, height }) =>
  width * height <= MOST_PIXELS && Math.max(width, height) <= MOST_SIDE;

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
 * The nearest scale at which a font's pixel is a whole number of the screen's.
 * @param {number} zoom
 */
const sharpScale = (zoom) => Math.max(Math.round(zoom * devicePixelRatio), 1) / devicePixelRatio;

/**
 * The largest sharp scale up to `room`. What must shrink takes all the room, and is smoothed.
 * @param {number} room
 */
const scaleWithin = (room) =>
  room < 1 ? room : Math.floor(room * devicePixelRatio) / devicePixelRatio || room;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData | ImageBitmap | null} image
 * @param {number} scale
 */
function paint(canvas, image, scale) {
  canvas.hidden = !image;
  if (image) {
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.style.width = `${image.width * scale}px`;
    canvas.style.height = `${image.height * scale}px`;
    canvas.classList.toggle("reduced", scale < 1 && scale !== sharpScale(scale));
    // The hint keeps the many small canvases off the graphics card.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (image instanceof ImageData) context?.putImageData(image, 0, 0);
    else context?.drawImage(image, 0, 0);
  }
  return canvas;
}

/**
 * Paints stamps of a font. A distance field is worked out for each of the screen's pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {PackedFont} font
 * @param {Stamp[]} stamps
 * @param {Box} box
 * @param {number} scale
 * @param {number[]} [ground]
 */
function picture(canvas, { field, asText }, stamps, box, scale, ground) {
  if (!field || !asText) return paint(canvas, drawStamps(stamps, box, ground), scale);
  let density = Math.max(Math.round(scale * devicePixelRatio), 1);
  while (density > 1 && !fitsCanvas(enlarged(box, density))) density--;
  const inked = stampsFromDistances(stamps, field, density);
  return paint(canvas, drawStamps(inked, enlarged(box, density), ground), scale / density);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {PackedFont} font
 * @param {Glyph} glyph
 * @param {number} scale
 */
const glyphPicture = (canvas, font, glyph, scale) =>
  picture(canvas, font, [{ glyph, pen: 0, top: 0 }], glyph, scale);

/**
 * The ink of a text, as large as fits, up to twice its size.
 * @param {Bank} bank
 * @param {string} text
 * @param {number} width
 * @param {number} height
 */
function thumbnail(bank, text, width, height) {
  const layout = layOut(bank, text);
  const box = boundsOf(layout, false);
  const scale = scaleWithin(Math.min(width / box.width, height / box.height, 2));
  return picture(make("canvas", ""), bank.font, layout.stamps, box, scale);
}
