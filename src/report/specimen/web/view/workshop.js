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
    this.update = stoppable(() => this.convert());
    this.showGlyphsSoon = stoppable(() => this.showGlyphs());
    this.form = new OptionsForm(this.program, this.update);
    this.tester.onDrawn = (bank, text, zoom) => this.showOriginal(bank, text, zoom);
    this.listen();
  }

  listen() {
    copyOnClick(part("copy-command"), () => part("command").textContent ?? "");
    part("download").onclick = () =>
      working(() => downloadAll(stemOf(this.source?.specimen.path ?? ""), this.outputs));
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
    if (!source) return;
    const facts = source.original?.facts;
    const controls = this.studio.controls[source.sheet ? "import" : "convert"].filter(
      ({ name, isForOutlines }) =>
        (!isForOutlines || facts?.isOutline) &&
        name !== "encoding" &&
        (name !== "bank" || (facts?.banks ?? 0) > 1) &&
        !(source.sheet && SHEET_OPTIONS.includes(name)),
    );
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

  /** An outline font is shown at the size of the result. */
  sizeWords() {
    return this.form.controlOf("--size") ? ["--size", this.form.value("size").split(",")[0]] : [];
  }

  /**
   * @param {Bank} bank Of the result.
   * @param {string} text
   * @param {number} zoom
   */
  async showOriginal(bank, text, zoom) {
    const original = this.source?.original;
    const { typesetter } = original ?? {};
    if (!original || original === bank.font || !(typesetter instanceof ProgramTypesetter)) {
      part("before").hidden = part("after-label").hidden = true;
      return;
    }
    const { settings } = this.tester;
    const wanted = this.sourceBank < 0 ? bank.number : this.sourceBank;
    const same = original.banks.find(({ number }) => number === wanted) ?? original.firstBank;
    const drawing = await typesetter.draw(same, text, settings, () => zoom, this.sizeWords());
    if (drawing) paint(typedPart("original", HTMLCanvasElement), drawing);
    part("before-sheet").className = settings.align;
    part("before").hidden = part("after-label").hidden = false;
  }

  /**
   * @param {string[]} start The command and what it reads.
   * @param {Files} extra
   */
  async write(start, extra = new Map()) {
    const folder = freeFolder(this.program.files, "converted");
    const words = [...start, ...this.form.words(), ...this.program.reading, "-o", folder];
    const outcome = await this.program.ask(words, new Map([...this.form.files, ...extra]));
    /** @type {ConversionReport} */
    const report = outcome.report ?? { fonts: [], diagnostics: [] };
    return {
      ...outcome,
      words,
      fonts: report.fonts,
      outputs: outputsOf(report, outcome.written, folder),
    };
  }

  async convert() {
    const { source } = this;
    if (!source) return;
    const { sheet } = source;
    const start = firstWords(source);
    const { report, fonts, outputs, written, err, words } = await this.write(start, sheet?.files());
    if (source !== this.source) return;
    showCommand(words);
    this.outputs = outputs;
    const product = fonts.at(0)?.outputs.at(0) ?? null;
    if (product?.banks === 1 && this.takeBank(source)) return;
    const diagnostics = [report, ...fonts].flatMap((holder) => holder?.diagnostics ?? []);
    await sheet?.showFound(report?.sheet ?? null, diagnostics);
    if (sheet?.awaitsCharacters) this.showOutcome(null, [], "Type the characters that the picture shows.");
    else this.showOutcome(product, diagnostics, report ? "" : err);
    await this.preview(source, product, written);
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
  async preview(source, product, written) {
    let font = this.form.isUntouched ? source.original : null;
    if (!font && product) {
      const engine = this.form.value("engine");
      const options = engine ? ["--engine", engine] : [];
      if (product.exact_size) options.push("--size", `${product.exact_size}`);
      font = await readFont(this.program, product.path, { extra: written, options });
      for (const method of METHODS) font?.markMade(product.filled[method] ?? [], method);
      font?.markMade(product.doubtful ?? [], "doubtful");
      this.sourceBank = product.banks === 1 ? product.bank : -1;
    }
    if (source !== this.source) return;
    part("tester").classList.toggle("stale", !font);
    if (!font || font === this.tester.bank?.font) return;
    await this.tester.showText(font, this.tester.choices());
    this.showGlyphsSoon();
  }

  /** The grid takes longer than the text, so it waits for a pause in the changes. */
  async showGlyphs() {
    const PAUSE_MS = 150;
    const { bank } = this.tester;
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (bank && bank === this.tester.bank) this.tester.onBank(bank);
  }

  /** Where the result has to go to take the slots that are chosen, if a game has such. */
  slotFolder() {
    const folders = this.studio.page.specimens.flatMap(({ game }) => game?.slotFolder ?? []);
    const own = folders.find((folder) => this.source?.specimen.path.startsWith(`${folder}/`));
    return this.form.words().includes("--slot") ? (own ?? folders.at(0)) : undefined;
  }

  /** A slot is one line of a file of the game's, so the program has to write into the game. */
  async putIntoGame() {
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
