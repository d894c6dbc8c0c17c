// What specimen.c says of the fonts and games. The page's scripts are joined into one module, in
// the order that mk/specimen.mk gives.

/**
 * @typedef {"error" | "warning" | "note"} Severity
 * @typedef {{file: string, line: number, column: number, label: string, excerpt: string,
 *     caretAt: number, caretWidth: number}} Place
 * @typedef {{action: "add" | "drop" | "run", arguments: string[], asks: string[]}} Remedy
 * @typedef {{rule: string, severity: Severity, message: string, help: string, fixable: boolean,
 *     remedies: Remedy[], at: Place, related: Place | null, relatedMessage: string}} Finding
 * @typedef {{spaces: number, cells: number, spacings: number, spacesPerFurtherByte: number,
 *     spacingsPerFurtherByte: number}} MissingAdvance
 * @typedef {{name: string | null, title: string,
 *     tab: "character" | "doubles" | "spaces" | "stops",
 *     measure: "pen" | "forward" | "firstBank", measuresBackwardLines: boolean,
 *     rightShift: number, centresLeftwards: boolean, centresColourLeftwards: boolean,
 *     missing: MissingAdvance}} Engine A row of src/font/engine.c.
 * @typedef {{name: string, author: string, format: string, engine: Engine, glyphs: number,
 *     made: number[] | null, banks: number, kerningPairs: number, lineAdvance: number,
 *     spaceAdvance: number, baseline: number, letterSpacing: number, cellWidth: number,
 *     isOutline: boolean, size: number, field: Field | null, covers: number[][]}} Facts
 * @typedef {{label: string, at: string, font: string, fontName: string, bank: number | null,
 *     language: string, isListing: boolean}} Use Its `font` is a path, or empty for a stock font.
 * @typedef {{kind: string, engine: string, main: string, uses: Use[],
 *     idle: {font: string, reason: string}[], slotFolder: string | null}} Game
 * @typedef {{path: string, findings: Finding[], game: Game | null}} Entry A font, or a game.
 * @typedef {{neverMissing: number[], names: Record<number, string | undefined>}} Common
 * @typedef {{common: Common, items: {entry: Entry, facts: Facts | null}[]}} Listing
 * @typedef {(specimen: Specimen, index: number) => Promise<PackedFont | null>} Loader
 */

/** Some characters, such as those that `fntc coverage` does not call missing from a bank. */
class Cover {
  /**
   * @param {number[]} ranges The first and last code of each, in rising order.
   * @param {number[]} neverMissing
   */
  constructor(ranges, neverMissing) {
    this.ranges = ranges;
    this.neverMissing = neverMissing;
  }

  /** @param {number} code */
  has(code) {
    const { ranges } = this;
    /** @param {number} i */
    const distance = (i) => clamp(code, ranges[2 * i], ranges[2 * i + 1]) - code;
    return search(ranges.length / 2, distance) >= 0 || this.neverMissing.includes(code);
  }

  get size() {
    const lengths = this.ranges.map((end, i) => (i % 2 ? end - this.ranges[i - 1] + 1 : 0));
    return lengths.reduce((sum, length) => sum + length, 0);
  }

  /** @param {number[]} codes */
  missing(codes) {
    return codes.filter((code) => !this.has(code));
  }
}

/** A font or a game of the page. A font's pixels stay packed until they are needed. */
class Specimen {
  /**
   * @param {Entry} entry
   * @param {Facts | null} facts Null for a game, and for a font that fntc could not read.
   * @param {string} key Its name in links.
   * @param {() => Promise<PackedFont | null>} fetchGlyphs
   * @param {Common} common
   */
  constructor({ path, findings, game }, facts, key, fetchGlyphs, { neverMissing, names }) {
    this.path = path;
    this.key = key;
    this.facts = facts;
    this.findings = findings;
    this.game = game;
    this.isUnreadable = !facts && !game;
    this.name = game?.kind || facts?.name || fileName(path);
    /** @type {Use[]} */
    this.uses = [];
    /** Why a game that holds the font is not seen to use it. */
    this.idleReason = "";
    this.isUnused = findings.some(({ rule }) => rule === "unused-font");
    /** The first is that of bank 0. */
    this.covers = facts?.covers.map((ranges) => new Cover(ranges, neverMissing)) ?? [];
    /** What --fill makes. Null if it was not given. */
    this.made = facts?.made ? new Cover(facts.made, []) : null;
    /** Of the characters that cannot be told by their looks. */
    this.characterNames = names;
    this.fetchGlyphs = fetchGlyphs;
    /** @type {Promise<PackedFont | null> | null} */
    this.loading = null;
  }

  get isInGame() {
    return this.uses.length > 0 || this.idleReason !== "";
  }

  /** Gives null if there are no glyphs to unpack. */
  async load() {
    if (!this.facts) return null;
    this.loading ??= this.fetchGlyphs().catch((error) => {
      this.loading = null;
      throw error;
    });
    return this.loading;
  }
}

/**
 * The folder that holds all the fonts, with its slash.
 * @param {{path: string}[]} entries
 */
function commonFolder(entries) {
  const folder = entries.at(0)?.path.split("/").slice(0, -1) ?? [];
  for (const { path } of entries) {
    const parts = path.split("/");
    const differs = folder.findIndex((name, i) => name !== parts[i]);
    if (differs >= 0) folder.length = differs;
  }
  return folder.map((name) => `${name}/`).join("");
}

/** @param {Specimen[]} specimens */
function fontsByPath(specimens) {
  return new Map(specimens.filter(({ game }) => !game).map((font) => [font.path, font]));
}

/** @param {Specimen[]} specimens */
function tellFontsTheirUses(specimens) {
  const byPath = fontsByPath(specimens);
  for (const use of specimens.flatMap(({ game }) => game?.uses ?? [])) {
    byPath.get(use.font)?.uses.push(use);
  }
  for (const { font, reason } of specimens.flatMap(({ game }) => game?.idle ?? [])) {
    const specimen = byPath.get(font);
    if (specimen) specimen.idleReason = reason;
  }
}

/**
 * @param {Listing} listing
 * @param {Loader} load
 */
function specimensOf({ common, items }, load) {
  const folder = commonFolder(items.map(({ entry }) => entry).filter(({ game }) => !game));
  const keys = new Set();
  const specimens = items.map(({ entry, facts }, index) => {
    let key = entry.game ? gameKey(entry.path) : entry.path.slice(folder.length);
    // Two paths can look alike once their control codes are spelt out.
    while (keys.has(key)) key += "+";
    keys.add(key);
    /** @type {Specimen} */
    const specimen = new Specimen(entry, facts, key, () => load(specimen, index), common);
    return specimen;
  });
  tellFontsTheirUses(specimens);
  return specimens;
}
