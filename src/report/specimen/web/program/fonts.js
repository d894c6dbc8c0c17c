// Has the program list fonts.

/**
 * @typedef {{common: Common, findings: Finding[],
 *     items: {entry: Entry, facts: Facts | null, packed: string}[]}} PackedListing
 *     Only a lone font has its glyphs. The `findings` are about no single font or game.
 * @typedef {{extra: Files, options: string[]}} Origin What a command needs to read a font again.
 */

const STATUS_CALL_FAULT = 2;

/** @returns {Origin} */
const plainOrigin = () => ({ extra: new Map(), options: [] });

/** @param {string} path */
const asOperand = (path) => (path.startsWith("-") ? `./${path}` : path);

/** @param {Specimen} specimen */
const gameEngineOf = ({ isInGame, facts }) => (isInGame && facts?.engine.name) || undefined;

/**
 * Throws the program's message if it gives no list.
 * @param {Program} program
 * @param {string[]} paths
 * @param {Origin} origin
 */
async function askListing(program, paths, { extra, options } = plainOrigin()) {
  const words = ["specimen", "-o", "-", "--no-project", ...program.reading, ...options];
  const { report, err, status } = await program.ask([...words, ...paths.map(asOperand)], { extra });
  /** @type {PackedListing | null} */
  const listing = report;
  if (!listing) throw new Error(err);
  return { listing, err, isWhole: status < STATUS_CALL_FAULT && listing.items.length > 0 };
}

/**
 * @param {Program} program
 * @param {PackedListing} listing
 * @param {Origin} origin
 * @returns {Specimen[]}
 */
function specimensIn(program, listing, origin = plainOrigin()) {
  return specimensOf(listing, async (specimen, index) => {
    const { packed } = listing.items[index];
    if (packed) return unpackFont(specimen, packed, new ProgramTypesetter(program, origin));
    const engine = gameEngineOf(specimen);
    const inGame = { ...origin, options: ["--engine", engine ?? ""] };
    const shown = engine ? await readFont(program, specimen.path, inGame) : null;
    return shown ?? readFont(program, specimen.path, origin);
  });
}

/**
 * @param {Program} program
 * @param {string} path
 * @param {Origin} origin
 * @returns {Promise<PackedFont | null>}
 */
async function readFont(program, path, origin) {
  const { listing } = await askListing(program, [path], origin);
  const specimens = specimensIn(program, listing, origin);
  return specimens.find(({ facts }) => facts)?.load() ?? null;
}
