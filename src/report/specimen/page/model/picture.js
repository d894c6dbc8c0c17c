// Pictures of text, and who draws them: the program if it is behind the page, or else drawing/.

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {{image: ImageData | ImageBitmap | null, scale: number}} Picture
 *     It has no image if it is empty, or too large.
 * @typedef {{code: number, pen: number, top: number, advance: number}} Step
 *     The room that a character takes, whether or not it has a glyph.
 * @typedef {{align: string, withMade: boolean}} Setting
 *     `align` is as for `fntc render`. `withMade` uses the glyphs that --fill would make.
 * @typedef {Picture & {zoom: number, box: Size, steps: Step[], size: Size}} Drawing
 *     All in the font's pixels. The `box` holds the lines and the ink, and the `steps` count from
 *     its corner. The `size` is the one that the engine measures.
 *
 * @typedef {object} Typesetter
 * @property {(font: PackedFont) => Field | null} fieldOf Null unless the glyphs that it gets are
 *     distances.
 * @property {(bank: Bank, text: string, setting: Setting, zoomFor: (box: Size) => number)
 *     => Promise<Drawing | null>} draw On the stage's colour. Null if there is nothing to tell.
 * @property {(bank: Bank, text: string) => Promise<Picture>} sample The ink of a line, for the list.
 * @property {(bank: Bank, text: string, width: number) => Promise<HTMLElement[]>} proof
 *     A text for the list, wrapped, with what is missing marked.
 * @property {(font: PackedFont, glyph: Glyph, scale: number) => Picture} glyph
 */

// What the canvas of every browser can hold.
const MOST_SIDE = 16384;
const MOST_PIXELS = 2 ** 24;

/** @param {Size} box */
const fitsCanvas = ({ width, height }) =>
  width * height <= MOST_PIXELS && Math.max(width, height) <= MOST_SIDE;

/**
 * How many pixels a distance field gets for each of its own.
 * @param {Size} box
 * @param {number} scale
 */
function densityFor({ width, height }, scale) {
  let density = Math.max(Math.round(scale * devicePixelRatio), 1);
  while (density > 1 && !fitsCanvas({ width: width * density, height: height * density })) {
    density--;
  }
  return density;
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
 * @param {Picture} picture
 */
function paint(canvas, { image, scale }) {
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
 * @param {HTMLCanvasElement} canvas
 * @param {PackedFont} font
 * @param {Glyph} glyph
 * @param {number} scale
 */
const paintGlyph = (canvas, font, glyph, scale) =>
  paint(canvas, font.typesetter.glyph(font, glyph, scale));
