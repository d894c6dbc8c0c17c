// A game's screens in each language, as `fntc screens` draws them, with what does not fit.

/**
 * @typedef {{file: string, kind: string, screen: string, language: string,
 *     overflows: number}} ScreenPicture
 * @typedef {{language: string, text: string, overflows: boolean, overflow: number, side: string,
 *     file: string, line: number, picture: string | null}} ScreenText
 * @typedef {{pictures: ScreenPicture[], texts: ScreenText[]}} ScreensReport
 */

/** @param {ScreenText} text */
function overflowElement({ text, overflow, side, file, line }) {
  const amount = make("span", "badge error", `${overflow} px past the ${side}`);
  return make("li", "", amount, ` ${text} `, make("code", "", `${file}:${line}`));
}

class Screens {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.language = typedPart("language", HTMLSelectElement);
    /** @type {Specimen | null} */
    this.game = null;
    /** @type {WeakMap<Specimen, {report: ScreensReport | null, err: string, written: Files}>} */
    this.outcomes = new WeakMap();
    /** @type {string[]} */
    this.addresses = [];
    this.update = coalesced(() => this.show());
    this.language.onchange = this.update;
  }

  /** @param {Specimen | null} game */
  open(game) {
    this.game = game;
    part("screens").hidden = true;
    this.update();
  }

  async show() {
    const { game } = this;
    if (!game) return;
    const words = [
      "screens",
      asOperand(game.path || "."),
      "-o",
      freeFolder(this.program.files, "screens"),
    ];
    const outcome = this.outcomes.get(game) ?? (await this.program.ask(words));
    if (outcome.report) this.outcomes.set(game, outcome);
    if (game !== this.game) return;
    /** @type {ScreensReport} */
    const { pictures, texts } = outcome.report ?? { pictures: [], texts: [] };
    const faults = texts.filter(({ overflows }) => overflows);
    this.offerLanguages(pictures, faults);
    part("screens").hidden = false;
    part("screens-command").textContent = outcome.report ? commandLine(words) : outcome.err;
    this.addresses.splice(0).forEach((address) => URL.revokeObjectURL(address));
    const shown = pictures.filter(({ language }) => language === this.language.value);
    shown.sort((a, b) => Math.sign(b.overflows) - Math.sign(a.overflows));
    fill(
      part("pictures"),
      shown.map((picture) => this.makeFigure(picture, outcome.written, faults)),
    );
  }

  /**
   * The one that was picked stays; else the first in which something does not fit.
   * @param {ScreenPicture[]} pictures
   * @param {ScreenText[]} faults
   */
  offerLanguages(pictures, faults) {
    const languages = [...new Set(pictures.map(({ language }) => language))];
    const wanted = [this.language.value, faults.at(0)?.language];
    const options = languages.map((code) => {
      const { length } = faults.filter(({ language }) => language === code);
      return new Option(`${code}: ${length ? `${length} too large` : "all fits"}`, code);
    });
    fill(this.language, options);
    this.language.value = wanted.find((code) => code && languages.includes(code)) ?? languages[0];
    this.language.hidden = !languages.length;
  }

  /**
   * @param {ScreenPicture} picture
   * @param {Files} written
   * @param {ScreenText[]} faults
   */
  makeFigure({ file, kind, screen }, written, faults) {
    const src = URL.createObjectURL(new Blob([written.get(file) ?? ""], { type: "image/png" }));
    this.addresses.push(src);
    const alt = kind === "screen" ? screen : `${screen}: all that does not fit`;
    const image = Object.assign(make("img", ""), { src, alt });
    const enlarger = makeButton("", () => figure.classList.toggle("enlarged"));
    enlarger.append(image);
    const list = make("ul", "", ...faults.filter((it) => it.picture === file).map(overflowElement));
    const figure = make("figure", "", make("figcaption", "", alt), enlarger, list);
    return figure;
  }
}
