// Has the program list fonts, and draw text with them.

/**
 * @typedef {Listing & {items: {packed: string}[]}} PackedListing Only a lone font has its glyphs.
 * @typedef {{extra: Files, options: string[]}} Origin What a command needs to read a font again.
 */

/** @type {WeakMap<PackedFont, Origin>} */
const origins = new WeakMap();

/** @param {string} path */
const asOperand = (path) => (path.startsWith("-") ? `./${path}` : path);

/** @param {Specimen} specimen */
const gameEngineOf = ({ isInGame, facts }) => (isInGame && facts?.engine.name) || undefined;

/**
 * Throws the program's message if there is nothing to list.
 * @param {Program} program
 * @param {string[]} paths
 * @param {Origin} origin
 * @returns {Promise<Specimen[]>}
 */
async function listFonts(program, paths, origin = { extra: new Map(), options: [] }) {
  const words = ["specimen", "-o", "-", "--no-project", ...origin.options, ...paths.map(asOperand)];
  const { report, err } = await program.ask(words, origin.extra);
  /** @type {PackedListing | null} */
  const listing = report;
  if (!listing) throw new Error(err);
  return specimensOf(listing, async (specimen, index) => {
    const { packed } = listing.items[index];
    if (!packed) {
      const engine = gameEngineOf(specimen);
      const inGame = { ...origin, options: ["--engine", engine ?? ""] };
      const shown = engine ? await readFont(program, specimen.path, inGame) : null;
      return shown ?? readFont(program, specimen.path, origin);
    }
    const font = await unpackFont(specimen, packed);
    if (font) origins.set(font, origin);
    return font;
  });
}

/**
 * @param {Program} program
 * @param {string} path
 * @param {Origin} origin
 * @returns {Promise<PackedFont | null>}
 */
async function readFont(program, path, origin) {
  const specimens = await listFonts(program, [path], origin);
  return specimens.find(({ facts }) => facts)?.load() ?? null;
}

/**
 * Null if the program draws no picture.
 * @param {Program} program
 * @param {Bank} bank
 * @param {string} text
 * @param {string[]} options
 */
async function rendered(program, { font, number }, text, options) {
  const PICTURE = "fntc-render.png";
  const origin = origins.get(font);
  const ground = groundColour().map((channel) => channel.toString(16).padStart(2, "0"));
  const drawing = ["--bank", `${number}`, "--background", ground.join(""), "--allow-loss"];
  const words = ["render", "-o", PICTURE, ...drawing, ...(origin?.options ?? []), ...options];
  const { written } = await program.run([...words, "--", font.path, text], origin?.extra);
  const png = written.get(PICTURE);
  return png ? createImageBitmap(new Blob([png]), { colorSpaceConversion: "none" }) : null;
}

/**
 * A distance field is still drawn by the page, which stands in for the game's shader.
 * @param {Program} program
 * @param {() => string[]} options
 * @returns {Painter}
 */
function programPainter(program, options = () => []) {
  /** @type {Parameters<Painter>} */
  let wanted;
  const paintWanted = coalesced(async () => {
    const [canvas, bank, text, setting, scale] = wanted;
    const isPlain = !bank.font.field && fitsCanvas(boundsOf(layOut(bank, text, setting), true));
    const aligning = setting.align === "left" ? [] : ["--align", setting.align];
    const image = isPlain && (await rendered(program, bank, text, [...aligning, ...options()]));
    if (image) paint(canvas, image, scale);
    else paintFromGlyphs(canvas, bank, text, setting, scale);
  });
  return (...request) => {
    wanted = request;
    paintWanted();
  };
}
