// A game's screens in each language, as `fntc screens` draws them, with what does not fit.

/**
 * @typedef {{file: string, kind: string, screen: string, language: string,
 *     overflows: number}} ScreenPicture
 * @typedef {{language: string, text: string, overflows: boolean, overflow: number, side: string,
 *     severity: Severity, file: string, line: number, column: number,
 *     picture: string | null}} ScreenText
 * @typedef {{pictures: ScreenPicture[], texts: ScreenText[]}} ScreensReport
 */

/**
 * The worst first. A text that several elements draw in one place comes once.
 * @param {ScreenText[]} texts
 */
function faultsIn(texts) {
  const faults = texts.filter(({ overflows }) => overflows).sort((a, b) => b.overflow - a.overflow);
  const alike = grouped(faults, (it) => `${[it.language, it.picture, it.file, it.line, it.text]}`);
  return Array.from(alike.values(), ([worst]) => worst);
}

/** @param {ScreenText[]} faults */
const graveAmong = (faults) => faults.filter(({ severity }) => severity !== "note");

/** @param {ScreenText[]} faults */
function fitSummary(faults) {
  const { length } = graveAmong(faults);
  if (length) return `${length} too large`;
  return faults.length ? `${faults.length} a little cut off` : "all fits";
}

class Screens {
  /**
   * @param {Program} program
   * @param {(place: LinePlace) => HTMLElement} editButton
   */
  constructor(program, editButton) {
    this.editButton = editButton;
    this.program = program;
    this.language = typedPart("language", HTMLSelectElement);
    /** @type {Specimen | null} */
    this.game = null;
    /** @type {WeakMap<Specimen, Map<string, Outcome & {report: ScreensReport | null}>>} */
    this.answers = new WeakMap();
    /** @type {string[]} */
    this.addresses = [];
    this.attempt = new AbortController();
    this.showSoon = stoppable(() => this.show());
    this.language.oninput = () => this.update();
  }

  /** @param {Specimen | null} game */
  open(game) {
    // After a change the old pictures stay until there are new ones, and so does the user's place.
    if (game?.path !== this.game?.path) part("screens").hidden = true;
    this.game = game;
    this.update();
  }

  update() {
    this.attempt.abort();
    this.attempt = new AbortController();
    part("pictures").classList.add("outdated");
    this.showSoon();
  }

  /**
   * @param {Specimen} game
   * @param {string[]} options
   */
  async ask(game, options) {
    const words = ["screens", asOperand(game.path || "."), ...this.program.reading, ...options];
    const line = commandLine(words);
    const known = this.answers.get(game) ?? new Map();
    const outcome = known.get(line) ?? (await this.program.ask(words, this.attempt));
    if (outcome.report) this.answers.set(game, known.set(line, outcome));
    /** @type {ScreensReport} */
    const report = outcome.report ?? { pictures: [], texts: [] };
    const isKnown = Boolean(outcome.report);
    return { ...report, isKnown, written: outcome.written, said: isKnown ? line : outcome.err };
  }

  /** Pictures take time, so only those of one language are drawn. */
  async show() {
    const { game } = this;
    const { signal } = this.attempt;
    if (!game) return;
    const all = await this.ask(game, []);
    if (signal.aborted) return;
    this.offerLanguages(all.texts);
    const language = this.language.value;
    const folder = freeFolder(this.program.files, "screens");
    const drawn = language ? await this.ask(game, ["--language", language, "-o", folder]) : all;
    if (signal.aborted) return;
    const faults = faultsIn(drawn.texts);
    part("pictures").classList.remove("outdated");
    part("screens").hidden = all.isKnown && !all.texts.length;
    part("screens-command").textContent = drawn.said;
    this.addresses.splice(0).forEach((address) => URL.revokeObjectURL(address));
    const screens = [...grouped(drawn.pictures, ({ screen }) => screen).values()];
    /** @param {ScreenPicture[]} group */
    const worst = ([{ file }]) => faults.find(({ picture }) => picture === file)?.overflow ?? 0;
    screens.sort((a, b) => worst(b) - worst(a));
    fill(
      part("pictures"),
      screens.map((group) => this.makeFigure(group, drawn.written, faults)),
    );
  }

  /**
   * The one that was picked stays; else that of the text which fits worst.
   * @param {ScreenText[]} texts
   */
  offerLanguages(texts) {
    const faults = faultsIn(texts);
    const languages = [...new Set(texts.map(({ language }) => language))];
    const wanted = [this.language.value, faults.at(0)?.language];
    const options = languages.map((code) => {
      const own = faults.filter(({ language }) => language === code);
      return new Option(`${code}: ${fitSummary(own)}`, code);
    });
    fill(this.language, options);
    this.language.value = wanted.find((code) => code && languages.includes(code)) ?? languages[0];
    this.language.hidden = !languages.length;
  }

  /** @param {ScreenText} text */
  makeFault({ text, overflow, side, severity, file, line, column }) {
    const amount = make("span", `badge ${severity}`, `${overflow} px past the ${side}`);
    const said = make("p", "", amount, ` ${text}`);
    said.title = `${text}\n${file}:${line}`;
    return make("li", "", said, ...(line ? [this.editButton({ file, line, column })] : []));
  }

  /**
   * @param {ScreenPicture[]} pictures A screen, and perhaps the sheet of all that overflows it.
   * @param {Files} written
   * @param {ScreenText[]} faults
   */
  makeFigure(pictures, written, faults) {
    const figure = make("figure", "", make("figcaption", "", pictures[0].screen));
    const enlarger = makeButton("", () => figure.classList.toggle("enlarged"));
    for (const { file, kind, screen } of pictures) {
      const src = URL.createObjectURL(new Blob([written.get(file) ?? ""], { type: "image/png" }));
      this.addresses.push(src);
      enlarger.append(Object.assign(make("img", ""), { src, alt: `${screen}: ${kind}` }));
    }
    const list = make("ul", "");
    const own = faults.filter(({ picture }) => picture === pictures[0].file);
    fill(
      list,
      own.map((text) => this.makeFault(text)),
    );
    figure.append(enlarger, list);
    return figure;
  }
}
