// Changes and converts the font that is open. The tester shows the result, under the original.

/**
 * @typedef {{rule: string, severity: Severity, message: string, help: string | null,
 *     remedies: Remedy[]}} Diagnostic
 * @typedef {{path: string, glyphs: number, bank: number, banks: number,
 *     filled: Record<string, number[]>, doubtful?: number[], exact_size?: number}} Product
 * @typedef {{fonts: {status: string, outputs: Product[], files: string[],
 *     diagnostics: Diagnostic[]}[], diagnostics: Diagnostic[]}} ConversionReport
 * @typedef {{specimen: Specimen, original: PackedFont | null, sheet: SheetEditor | null}} Source
 *     A font to convert, or a sheet to import.
 */

/**
 * @param {Diagnostic} diagnostic
 * @returns {Finding}
 */
function asFinding({ rule, severity, message, help, remedies }) {
  const at = { file: "", line: 0, column: 0, label: "", excerpt: "", caretAt: 0, caretWidth: 0 };
  const unplaced = { at, related: null, relatedMessage: "", fixable: false };
  return { rule, severity, message, help: help ?? "", remedies, ...unplaced };
}

/**
 * @param {ConversionReport} report
 * @param {Files} written
 * @param {string} folder
 */
function outputsOf({ fonts }, written, folder) {
  const named = new Set(fonts.flatMap(({ files }) => files));
  return filesIn(new Map([...written].filter(([path]) => named.has(path))), `${folder}/`);
}

/** @param {Product} product */
function productSummary({ glyphs, filled, bank, banks }) {
  const made = new Set(Object.values(filled).flat()).size;
  const parts = [counted(glyphs, "glyph"), made ? `${made} of them made` : ""];
  parts.push(banks > 1 ? counted(banks, "bank") : "", banks === 1 && bank ? `bank ${bank}` : "");
  return parts.filter((text) => text).join(", ");
}

/**
 * @param {string} stem
 * @param {Files} files
 */
async function downloadAll(stem, files) {
  if (files.size === 1) files.forEach((content, path) => download(fileName(path), content));
  else download(`${stem}.zip`, await zipOf(files));
}

/**
 * Each word is a box, so that no line ends between the dashes of an option.
 * @param {string[]} words
 */
function showCommand(words) {
  const boxes = ["fntc", ...words].map((word) => make("span", "", shellWord(word)));
  part("command").replaceChildren(...boxes.flatMap((box, i) => (i ? [" ", box] : [box])));
}

/** @param {Source} source */
const firstWords = ({ specimen, sheet }) =>
  sheet ? ["import", asOperand(specimen.path), ...sheet.words()] : ["convert", asOperand(specimen.path)];

/**
 * Those that apply, with the ones in front that matter for this font.
 * @param {Source} source
 * @param {Record<string, Control[]>} byCommand
 * @param {boolean} hasSlots A game on the page has such.
 */
function controlsFor({ original, sheet }, byCommand, hasSlots) {
  const { isOutline = false, banks = 0 } = original?.facts ?? {};
  const absent = ["encoding", ...(banks > 1 ? [] : ["bank"]), ...(sheet ? SHEET_OPTIONS : [])];
  const behind = [isOutline ? "fill" : "chars", ...(hasSlots ? [] : ["slot"])];
  const bankChoices = [...Array.from({ length: banks }, (_, bank) => `${bank}`), "all"];
  return byCommand[sheet ? "import" : "convert"]
    .filter(({ name, isForOutlines }) => (isOutline || !isForOutlines) && !absent.includes(name))
    .map((control) => {
      if (behind.includes(control.name)) return { ...control, label: null };
      if (control.name !== "bank") return control;
      return /** @type {Control} */ ({ ...control, kind: "choice", choices: bankChoices });
    });
}

class Workshop {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.program = studio.program;
    this.tester = studio.page.tester;
    /** @type {Source | null} */
    this.source = null;
    /** @type {Files} */
    this.outputs = new Map();
    /** The bank of the original that a result with one bank came from. */
    this.sourceBank = -1;
    /** Of the conversion for the options as they are. */
    this.attempt = new AbortController();
    this.convertSoon = stoppable(() => this.convert(this.attempt.signal));
    /** @type {Promise<unknown> | null} */
    this.converting = null;
    this.showGlyphsSoon = stoppable(() => this.showGlyphs());
    this.form = new OptionsForm(this.program, () => this.update());
    this.tester.onDrawn = (bank, text, zoom) => this.showOriginal(bank, text, zoom);
    this.listen();
  }

  listen() {
    part("stop").addEventListener("click", () => this.giveUp());
    copyOnClick(part("copy-command"), () => part("command").textContent ?? "");
    part("download").onclick = () => working(() => this.download());
    part("download-all").onclick = () => working(() => this.convertAll());
    part("put-back").onclick = () => working(() => this.putIntoGame());
    part("make-missing").onclick = () => {
      const specs = [this.form.value("fill"), codesSpec(this.tester.missing)];
      this.form.set("fill", specs.filter((spec) => spec).join(","));
    };
  }

  /** @param {Source | null} source */
  open(source) {
    this.source = source;
    part("workshop").hidden = !source;
    part("tester").classList.remove("stale");
    this.attempt.abort();
    if (!source) return;
    const facts = source.original?.facts;
    const controls = controlsFor(source, this.studio.controls, this.slotFolders().length > 0);
    const formats = controls.find(({ name }) => name === "to")?.choices ?? [];
    const size = facts?.size.toString();
    const to = formats.find((format) => format === facts?.format) ?? formats[0];
    this.form.show(controls, { to, size, engine: gameEngineOf(source.specimen) });
    const { length } = this.studio.page.specimens.filter((specimen) => specimen.facts);
    part("download-all").hidden = length < 2 || Boolean(source.sheet);
    part("download-all").textContent = `Convert all ${length}`;
    this.showOutcome(null, [], "");
    this.update();
  }

  async update() {
    this.attempt.abort();
    this.attempt = new AbortController();
    part("usage").textContent = "";
    this.showDraft();
    const converting = (this.converting = this.convertSoon());
    await converting;
    if (converting === this.converting) this.converting = null;
  }

  giveUp() {
    if (!this.converting) return;
    this.attempt.abort();
    this.outputs = new Map();
    this.showOutcome(null, [], STOPPED.err);
    this.preview(null);
  }

  /** An outline font is shown at the size of the result. */
  sizeWords() {
    return this.form.controlOf("--size") ? ["--size", this.form.value("size").split(",")[0]] : [];
  }

  /**
   * @param {PackedFont} original
   * @param {Bank} bank Of the result.
   */
  sourceOf(original, bank) {
    const isNarrowed = this.sourceBank >= 0 && bank.font !== original;
    const wanted = isNarrowed ? this.sourceBank : bank.number;
    return original.banks.find(({ number }) => number === wanted) ?? original.firstBank;
  }

  /**
   * To change a text takes a moment, and a whole font may take seconds. So the text is drawn
   * straight from the original, unless an option brings in another file.
   */
  showDraft() {
    const { tester, form } = this;
    const original = this.source?.original;
    const given = form.controls.filter(({ name }) => form.value(name));
    tester.draft = null;
    if (!original || form.isUntouched || given.some(({ kind }) => kind === "file")) return;
    const drawable = this.studio.controls.render.filter(({ name }) => name !== "bank");
    const options = form.words(given.filter((it) => drawable.some(({ name }) => name === it.name)));
    const typesetter = new ProgramTypesetter(this.program, { extra: new Map(), options });
    const picked = original.banks.find(({ number }) => `${number}` === form.value("bank"));
    tester.draft = async (bank, ...how) => {
      const drawing = await typesetter.draw(picked ?? this.sourceOf(original, bank), ...how);
      if (!drawing?.image) return null;
      // The marks go by the font as it was, to which a letter that is now made is still missing.
      const { missing = [] } = drawing;
      const steps = drawing.steps.filter((it) => bank.cover.has(it.code) || missing.includes(it.code));
      return { ...drawing, steps };
    };
    tester.draw();
  }

  /**
   * @param {Bank} bank Of the result.
   * @param {string} text
   * @param {number} zoom
   */
  async showOriginal(bank, text, zoom) {
    const original = this.source?.original;
    const { typesetter } = original ?? {};
    const isUnchanged = original === bank.font && !this.tester.draft;
    if (!original || isUnchanged || !(typesetter instanceof ProgramTypesetter)) {
      part("before").hidden = part("after-label").hidden = true;
      return;
    }
    const { settings } = this.tester;
    const same = this.sourceOf(original, bank);
    const drawing = await typesetter.draw(same, text, settings, () => zoom, this.sizeWords());
    if (drawing) paint(typedPart("original", HTMLCanvasElement), drawing);
    part("before-sheet").className = settings.align;
    part("before").hidden = part("after-label").hidden = false;
  }

  /**
   * @param {string[]} start The command and what it reads.
   * @param {Manner} manner
   */
  async write(start, { extra = new Map(), signal } = {}) {
    const folder = freeFolder(this.program.files, "converted");
    const words = [...start, ...this.form.words(), ...this.program.reading, "-o", folder];
    const files = new Map([...this.form.files, ...extra]);
    const outcome = await this.program.ask(words, { extra: files, signal });
    /** @type {ConversionReport} */
    const report = outcome.report ?? { fonts: [], diagnostics: [] };
    return {
      ...outcome,
      words,
      fonts: report.fonts,
      outputs: outputsOf(report, outcome.written, folder),
    };
  }

  /** @param {AbortSignal} signal Says that the options or the font have changed again. */
  async convert(signal) {
    const { source } = this;
    if (!source) return;
    const { sheet } = source;
    const outcome = await this.write(firstWords(source), { extra: sheet?.files(), signal });
    const { report, fonts, outputs, written, err, words } = outcome;
    // Without a draft, an outdated result is all there is to follow a slider with.
    if (source !== this.source || (signal.aborted && (this.tester.draft || !report))) return;
    showCommand(words);
    this.outputs = outputs;
    const product = fonts.at(0)?.outputs.at(0) ?? null;
    if (product?.banks === 1 && this.takeBank(source)) return;
    const diagnostics = [report, ...fonts].flatMap((holder) => holder?.diagnostics ?? []);
    await sheet?.showFound(report?.sheet ?? null, diagnostics);
    if (sheet?.awaitsCharacters) this.showOutcome(null, [], "Type the picture’s characters.");
    else this.showOutcome(product, diagnostics, report ? "" : err);
    const font = await this.resultOf(source, product, written);
    if (source === this.source && !(signal.aborted && this.tester.draft)) await this.preview(font);
  }

  /**
   * For a format with one bank, that is the one which the user was looking at.
   * @param {Source} source
   */
  takeBank({ original }) {
    const { bank } = this.tester.settings;
    if (!bank || this.form.value("bank") || bank >= (original?.facts.banks ?? 0)) return false;
    this.tester.settings = { ...this.tester.settings, bank: null };
    this.form.set("bank", `${bank}`);
    return true;
  }

  /**
   * @param {Product | null} product
   * @param {Diagnostic[]} diagnostics
   * @param {string} message
   */
  showOutcome(product, diagnostics, message) {
    const { specimen } = this.source ?? {};
    part("verdict").className = product ? "good" : "";
    part("verdict").textContent = product ? `Verified: ${productSummary(product)}.` : message;
    typedPart("download", HTMLButtonElement).disabled = !product;
    const replaces = product && fileName(product.path) === fileName(specimen?.path ?? "");
    const goesBack = specimen?.isInGame && replaces && !this.form.isUntouched;
    part("put-back").hidden = !(goesBack || (product && this.slotFolder()));
    const shown = diagnostics.filter(({ severity }) => severity !== "note").map(asFinding);
    part("objecting").hidden = !shown.length;
    typedPart("objecting", HTMLDetailsElement).open = !product;
    fill(part("objection-counts"), badges(shown, SEVERITIES));
    fill(part("objections"), findingElements(shown, this.studio.page.offers));
  }

  /**
   * @param {Source} source
   * @param {Product | null} product
   * @param {Files} written
   */
  async resultOf({ original }, product, written) {
    if (original && this.form.isUntouched) return original;
    if (!product) return null;
    const engine = this.form.value("engine");
    const options = engine ? ["--engine", engine] : [];
    if (product.exact_size) options.push("--size", `${product.exact_size}`);
    // The outcome has told of any fault, and Stop needs no word.
    const font = await readFont(this.program, product.path, { extra: written, options }).catch(
      () => null,
    );
    for (const method of METHODS) font?.markMade(product.filled[method] ?? [], method);
    font?.markMade(product.doubtful ?? [], "doubtful");
    this.sourceBank = product.banks === 1 ? product.bank : -1;
    return font;
  }

  /** @param {PackedFont | null} font */
  async preview(font) {
    const { tester } = this;
    tester.draft = null;
    part("tester").classList.toggle("stale", !font);
    if (!font || font === tester.bank?.font) {
      await tester.draw();
      return;
    }
    await tester.showText(font, tester.choices());
    this.showGlyphsSoon();
  }

  async download() {
    await this.converting;
    if (!this.outputs.size) return;
    await downloadAll(stemOf(this.source?.specimen.path ?? ""), this.outputs);
    const usage = this.form.controlOf("--to")?.formats?.[this.form.value("to")].usage;
    part("usage").textContent = `To use it: ${usage}.`;
  }

  /** The grid takes longer than the text, so it waits for a pause in the changes. */
  async showGlyphs() {
    const PAUSE_MS = 150;
    const { bank } = this.tester;
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (bank && bank === this.tester.bank) this.tester.onBank(bank);
  }

  slotFolders() {
    return this.studio.page.specimens.flatMap(({ game }) => game?.slotFolder ?? []);
  }

  /** Where the result has to go to take the slots that are chosen, if a game has such. */
  slotFolder() {
    const folders = this.slotFolders();
    const own = folders.find((folder) => this.source?.specimen.path.startsWith(`${folder}/`));
    return this.form.words().includes("--slot") ? (own ?? folders.at(0)) : undefined;
  }

  /** A slot is one line of a file of the game's, so the program has to write into the game. */
  async putIntoGame() {
    await this.converting;
    const { source, form } = this;
    if (!source) return;
    const { mending } = this.studio;
    const [folder, options] = [this.slotFolder(), form.words()];
    form.values.clear();
    if (!folder) await mending.keep(movedTo(this.outputs, folderOf(source.specimen.path)));
    else {
      const words = [...firstWords(source), ...options, "--force", "-o", folder];
      await mending.run(words, new Map([...form.files, ...(source.sheet?.files() ?? [])]));
    }
  }

  async convertAll() {
    const start = ["convert", ...this.studio.inputs.withFonts.map(asOperand)];
    const { outputs, err, words, status } = await this.write(start);
    if (outputs.size) download("converted.zip", await zipOf(outputs));
    showDialog(status ? "Not all were converted" : "Converted", `${commandLine(words)}\n\n${err}`);
  }
}
