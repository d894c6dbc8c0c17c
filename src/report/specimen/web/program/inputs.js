// Which of the user's files are named to the program, and in what way.

/** More files than this are no loose collection of fonts or pictures. */
const MOST_NAMED_FILES = 500;
/** For an import that only the page sees: this can hold any picture. */
const ANY_FORMAT = "--to=atlas";

/** @param {{findings: Finding[]}} specimen */
const isNoFont = ({ findings }) => findings.some(({ rule }) => rule === "not-a-font");

/** @param {{findings: Finding[]}} specimen */
const offersImport = ({ findings }) =>
  findings.some(({ remedies }) => remedies.some((remedy) => remedy.arguments[0] === "import"));

class Inputs {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    /** @type {Set<string>} Files that came alone. They are listed even if they are no fonts. */
    this.loners = new Set();
    /** @type {Set<string>} Files that a font asked for. They are only read through it. */
    this.parts = new Set();
    /** @type {Set<string>} Folders in which a search finds no font, so their files are named. */
    this.opened = new Set();
    /** @type {Map<string, string>} Folders with a picture for each letter, by their roots. */
    this.letterFolders = new Map();
    /** @type {Map<string, Content>} The ZIPs that have been unpacked. */
    this.zips = new Map();
    /** @type {string[]} What "Convert all" takes. */
    this.withFonts = [];
  }

  /** @param {Set<string>} roots They have come anew. */
  forget(roots) {
    for (const known of [this.opened, this.letterFolders, this.zips]) {
      roots.forEach((root) => known.delete(root));
    }
  }

  /**
   * Nothing in a ZIP can be changed, so a folder of the same name takes its place. Returns what the
   * program had to say.
   * @param {string[]} paths
   */
  async unpack(paths) {
    const { program } = this;
    let remarks = "";
    for (const root of new Set(paths.map(rootOf))) {
      const zip = program.files.get(root);
      if (!zip || !isZip(program, root)) continue;
      const { files, encoding, said } = await unzipped(program, root);
      program.files = new Map([...program.files, ...files].filter(([path]) => path !== root));
      program.encoding ||= encoding ?? "";
      this.zips.set(root, zip);
      remarks += said;
    }
    return remarks;
  }

  /** Puts the ZIPs back, so that their names can be decoded in another way. */
  repack() {
    const others = [...this.program.files].filter(([path]) => !this.zips.has(rootOf(path)));
    this.program.files = new Map([...others, ...this.zips]);
    this.forget(new Set(this.zips.keys()));
  }

  /**
   * @param {string} folder
   * @param {Files} [extra]
   */
  async holdsLetters(folder, extra) {
    const words = ["import", asOperand(folder), ANY_FORMAT, "--check", "-o", "fntc-letters"];
    return (await this.program.run(words, { extra })).status < STATUS_CALL_FAULT;
  }

  /**
   * Pictures that were picked together get a folder, if they are the letters of one font.
   * @param {Files} files
   */
  async gathered(files) {
    /** @param {[string, Content]} file */
    const isLoosePicture = ([path, file]) =>
      !path.includes("/") && file instanceof Blob && file.type.startsWith("image/");
    if (files.size < 2 || ![...files].every(isLoosePicture)) return files;
    const folder = freeFolder(this.program.files, "letters");
    const moved = movedTo(files, `${folder}/`);
    return (await this.holdsLetters(folder, moved)) ? moved : files;
  }

  /**
   * Looks again at a folder or ZIP without fonts: it may hold letters, sheets or outline fonts.
   * @param {string} root
   */
  async reconsider(root) {
    await this.unpack([root]);
    const paths = [...this.program.files.keys()].filter((path) => path.startsWith(`${root}/`));
    const folder = commonFolder(paths.map((path) => ({ path }))).slice(0, -1);
    if (!folder) return;
    if (await this.holdsLetters(folder)) this.letterFolders.set(root, folder);
    else if (paths.length <= MOST_NAMED_FILES) this.opened.add(root);
  }

  operands() {
    const given = [...this.program.files.keys()].filter((path) => !this.parts.has(path));
    const named = given.map((path) => (this.opened.has(rootOf(path)) ? path : rootOf(path)));
    return [...new Set(named)].filter((path) => !this.letterFolders.has(path)).sort();
  }

  /** Throws the program's message if there is nothing to list. */
  async listing() {
    const ask = async () => {
      const operands = this.operands();
      if (operands.length) return askListing(this.program, operands);
      /** @type {PackedListing} */
      const listing = { common: { neverMissing: [], names: {} }, findings: [], items: [] };
      return { listing, err: "", isWhole: true };
    };
    const first = await ask();
    if (first.isWhole) return first.listing;
    const barren = first.listing.findings.filter(({ rule }) => rule === "bad-call");
    for (const { at } of barren) await this.reconsider(at.file);
    const { listing, isWhole } = barren.length ? await ask() : first;
    const isOfUse = listing.items.some(({ entry }) => !isNoFont(entry) || offersImport(entry));
    if (!isWhole || !(isOfUse || this.letterFolders.size)) throw new Error(first.err);
    return listing;
  }

  /** The fonts and games, and what can be imported. */
  async list() {
    const listing = await this.listing();
    const entries = listing.items.map(({ entry }) => entry);
    const noFonts = new Set(entries.filter(isNoFont).map(({ path }) => path));
    this.withFonts = this.operands().filter((path) => !noFonts.has(path));
    // The parts of a font are no fonts themselves.
    const hasFont = noFonts.size < entries.length;
    const hasSheet = entries.some(offersImport);
    /** @param {Entry} entry */
    const isListed = (entry) =>
      !isNoFont(entry) ||
      this.loners.has(entry.path) ||
      (!hasFont && (offersImport(entry) || !hasSheet));
    const folders = Array.from(this.letterFolders.values(), (path) => {
      return { entry: { path, findings: [], game: null }, facts: null, packed: "" };
    });
    const items = [...listing.items.filter(({ entry }) => isListed(entry)), ...folders];
    const specimens = specimensIn(this.program, { ...listing, items });
    for (const specimen of specimens) {
      if (offersImport(specimen) || folders.some(({ entry }) => entry.path === specimen.path)) {
        Object.assign(specimen, { isUnreadable: false, findings: [] });
      }
    }
    return { specimens, findings: listing.findings };
  }
}
