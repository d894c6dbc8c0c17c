// Has the program draw text: every line on this page is a picture from `fntc render`.

/**
 * @typedef {Size & {image_width: number, image_height: number, places: number[][],
 *     missing: number[], distance_field?: boolean}} RenderReport
 * @typedef {Pick<Drawing, "image" | "box" | "steps" | "size">
 *     & Partial<Pick<RenderReport, "missing" | "distance_field">>} Rendering
 */

/** @param {Content} png */
const imageOf = (png) => createImageBitmap(new Blob([png]), { colorSpaceConversion: "none" });

/**
 * Null if it is empty.
 * @param {Size & {pixels: Uint8Array}} inked
 */
function imageDataOf({ width, height, pixels }) {
  const isDrawable = width && height && fitsCanvas({ width, height });
  return isDrawable ? new ImageData(new Uint8ClampedArray(pixels), width, height) : null;
}

/**
 * The image without its blank edges.
 * @param {ImageData | ImageBitmap} image
 */
function inkOf(image) {
  const { width, height } = image;
  const context = paint(make("canvas", ""), { image, scale: 1 }).getContext("2d");
  const pixels = new Uint8Array(context?.getImageData(0, 0, width, height).data.buffer ?? []);
  return imageDataOf(trimmed({ x: 0, y: 0, width, height, pixels }));
}

/**
 * Most engines break a line only at a space, and some scripts have none.
 * @param {string} text
 * @param {number} most
 */
function withShortWords(text, most) {
  return text.replace(new RegExp(`\\S{${Math.max(most, 1)}}(?=\\S)`, "gu"), "$&\n");
}

/** @implements {Typesetter} */
class ProgramTypesetter {
  /**
   * @param {Program} program
   * @param {Origin} origin
   */
  constructor(program, origin) {
    this.program = program;
    this.origin = origin;
    /** @type {{key: string, rendering: Rendering} | null} So that zooming costs nothing. */
    this.latest = null;
  }

  /** The program gives a distance field's glyphs as ink. */
  fieldOf() {
    return null;
  }

  /**
   * Null if it was stopped.
   * @param {Bank} bank
   * @param {string} text
   * @param {string[]} options
   * @returns {Promise<Rendering | null>}
   */
  async render({ font, number }, text, options) {
    const PICTURE = "fntc-render.png";
    const { program, origin } = this;
    const reading = [...program.reading, ...origin.options, "--allow-loss", "--bank", `${number}`];
    const words = ["render", "--places", "-o", PICTURE, ...reading, ...options, "--", font.path];
    const { report, written, err } = await program.ask([...words, text], { extra: origin.extra });
    if (err === STOPPED.err) return null;
    const [png, nothing] = [written.get(PICTURE), { width: 0, height: 0 }];
    if (!png) return { image: null, box: nothing, size: nothing, steps: [] };
    /** @type {RenderReport} */
    const { image_width: width, image_height: height, places } = report;
    const steps = places.map(([code, pen, top, advance]) => ({ code, pen, top, advance }));
    const image = fitsCanvas({ width, height }) ? await imageOf(png) : null;
    return { ...report, image, box: { width, height }, size: report, steps };
  }

  /**
   * @param {Bank} bank
   * @param {string} text
   * @param {Setting} setting
   * @param {(box: Size) => number} zoomFor
   * @param {string[]} further Options.
   * @returns {Promise<(Drawing & Rendering) | null>}
   */
  async draw(bank, text, { align }, zoomFor, further = []) {
    const ground = groundColour().map((channel) => channel.toString(16).padStart(2, "0"));
    const aligning = align === "left" ? [] : ["--align", align];
    const options = ["--background", ground.join(""), ...aligning, ...further];
    const key = JSON.stringify([bank.number, text, options]);
    const isKnown = key === this.latest?.key;
    const rendering = isKnown ? this.latest?.rendering : await this.render(bank, text, options);
    if (!rendering) return null;
    this.latest = { key, rendering };
    const zoom = zoomFor(rendering.box);
    const isField = rendering.distance_field && rendering.image;
    const density = isField ? densityFor(rendering.box, zoom) : 1;
    const sharp = density > 1 && (await this.render(bank, text, [...options, `--scale=${density}`]));
    if (!sharp || !sharp.image) return { ...rendering, zoom, scale: zoom };
    return { ...rendering, zoom, image: sharp.image, scale: zoom / density };
  }

  /**
   * @param {Bank} bank
   * @param {string} text
   */
  async sample(bank, text) {
    const { image } = (await this.render(bank, text, [])) ?? {};
    const ink = image ? inkOf(image) : null;
    return { image: ink, scale: sampleScale(ink?.height ?? 1) };
  }

  /**
   * @param {Bank} bank
   * @param {string} text
   * @param {number} width
   */
  async proof(bank, text, width) {
    const MOST_NAMED = 24;
    const frame = usualFrame(bank);
    const zoom = proofScale(Math.max(frame.width, frame.height));
    const room = Math.max(Math.floor(width / zoom), 1);
    const lines = withShortWords(text, Math.floor(room / frame.width));
    const rendering = await this.render(bank, lines, [`--wrap=${room}`]);
    if (!rendering) return [];
    const scale = Math.min(zoom, width / rendering.box.width);
    const [drawn, marks] = [make("canvas", ""), make("canvas", "marks")];
    paint(drawn, { ...rendering, scale });
    drawMarks(marks, bank, { ...rendering, zoom: scale }, true);
    const missing = bank.cover.missing(codesIn(text)).slice(0, MOST_NAMED);
    const named = missing.length ? [make("span", "line", ...missing.map(missingMark))] : [];
    return [make("span", "marked", drawn, marks), ...named];
  }

  /**
   * @param {PackedFont} _
   * @param {Glyph} glyph
   * @param {number} scale
   */
  glyph(_, glyph, scale) {
    return { image: imageDataOf(glyph), scale };
  }
}
