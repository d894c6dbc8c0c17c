// The box to type in, with its zoom and banks.

/**
 * @typedef {Setting & {text: string | null, zoom: number | null, bank: number | null,
 *     setAside: string | null}} Settings
 *     They go with the user from font to font. What is null suits itself to each font. The user's
 *     text is `setAside` while the sample shows.
 * @typedef {{bank: number, asText: boolean, left: number, top: number}} Choices For one font.
 */

const SWATCH = { width: 52, height: 34 };

class Tester {
  /**
   * @param {(bank: Bank) => void} onBank Also called when the bank is to be drawn in another way.
   * @param {(text: string | null) => void} onText
   */
  constructor(onBank, onText) {
    this.onBank = onBank;
    this.onText = onText;
    this.text = typedPart("text", HTMLTextAreaElement);
    this.zoom = typedPart("zoom", HTMLInputElement);
    this.align = typedPart("align", HTMLSelectElement);
    this.withMade = typedPart("with-made", HTMLInputElement);
    this.asText = typedPart("as-text", HTMLInputElement);
    this.watcher = new Watcher(part("banks"));
    /** @type {Bank | null} */
    this.bank = null;
    /** @type {Settings} */
    this.settings = {
      text: null,
      setAside: null,
      zoom: null,
      bank: null,
      align: "left",
      withMade: true,
    };
    /** @type {number[]} The codes that the bank lacks of the text. */
    this.missing = [];
    /** @type {(bank: Bank, text: string, zoom: number) => Promise<void>} */
    this.onDrawn = async () => {};
    /** @type {Typesetter["draw"] | null} Draws in the font's place while that is being changed. */
    this.draft = null;
    this.paintSoon = coalesced(() => busyWith(part("stage"), () => this.paintText()));
    this.listen();
  }

  listen() {
    this.text.addEventListener("input", async (event) => {
      await this.setText(this.text.value);
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isPaste) part("missing").scrollIntoView({ block: "nearest" });
    });
    part("reset").addEventListener("click", () => {
      const { text, setAside } = this.settings;
      this.settings = { ...this.settings, setAside: text };
      this.setText(text === null ? setAside : null);
      this.text.focus();
    });
    this.zoom.addEventListener("input", () => {
      this.settings = { ...this.settings, zoom: this.zoom.valueAsNumber };
      this.draw();
    });
    this.align.addEventListener("input", () => {
      this.settings = { ...this.settings, align: this.align.value };
      this.draw();
    });
    this.withMade.addEventListener("change", () => {
      this.settings = { ...this.settings, withMade: this.withMade.checked };
      this.refresh();
    });
    this.asText.addEventListener("change", () => {
      if (this.bank) this.bank.font.asText = this.asText.checked;
      this.refresh();
    });
    copyOnClick(part("copy-missing-characters"), () =>
      this.missing.map((code) => String.fromCodePoint(code)).join(""),
    );
    copyOnClick(part("copy-missing-codes"), () => codesSpec(this.missing));
  }

  /** @param {string | null} text */
  setText(text) {
    this.settings = { ...this.settings, text };
    this.onText(text);
    return this.draw();
  }

  /** @param {string} character */
  type(character) {
    this.text.setRangeText(character, this.text.selectionStart, this.text.selectionEnd, "end");
    this.setText(this.text.value);
  }

  /** @returns {Choices | null} */
  choices() {
    if (!this.bank) return null;
    const { scrollLeft: left, scrollTop: top } = part("stage");
    return { bank: this.bank.number, asText: this.asText.checked, left, top };
  }

  hide() {
    part("tester").hidden = true;
    this.bank = this.draft = null;
  }

  /**
   * @param {PackedFont} font
   * @param {Choices | null} choices
   */
  async show(font, choices) {
    const drawn = this.showText(font, choices);
    if (this.bank) this.onBank(this.bank);
    await drawn;
  }

  /**
   * @param {PackedFont} font
   * @param {Choices | null} choices
   */
  async showText(font, choices) {
    const wanted = choices?.bank ?? this.settings.bank;
    const chosen = font.banks.find(({ number }) => number === wanted) ?? font.firstBank;
    part("tester").hidden = false;
    this.watcher.clear();
    fill(
      part("banks"),
      font.banks.map((bank) => this.makeBankChoice(bank, bank === chosen)),
    );
    part("banks").hidden = font.banks.length < 2;
    const picked = part("banks").querySelector(":checked")?.parentElement;
    part("banks").scrollLeft = (picked?.offsetLeft ?? 0) - part("banks").clientWidth / 2;
    part("made-choice").hidden = !font.made?.size;
    this.align.value = this.settings.align;
    this.withMade.checked = this.settings.withMade;
    part("field-choice").hidden = !font.field;
    font.asText = choices?.asText ?? true;
    this.asText.checked = font.asText;
    this.bank = chosen;
    await this.draw();
    part("stage").scrollTo(choices?.left ?? 0, choices?.top ?? 0);
  }

  /**
   * @param {Bank} bank
   * @param {boolean} checked
   */
  makeBankChoice(bank, checked) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "bank", checked });
    radio.value = `${bank.number}`;
    radio.onchange = () => {
      this.settings = { ...this.settings, bank: bank.number };
      this.setBank(bank);
    };
    const swatch = make("span", "");
    const label = make("label", "", radio, swatch, `Bank ${bank.number}`);
    this.watcher.watch(label, (isNear) => {
      const glyph = isNear && bank.find(codeOf(sampleText(bank)));
      if (!glyph) return;
      const scale = scaleWithin(Math.min(SWATCH.width / glyph.width, SWATCH.height / glyph.height, 2));
      swatch.replaceChildren(paintGlyph(make("canvas", ""), bank.font, glyph, scale));
    });
    return label;
  }

  /** @param {Bank} bank */
  setBank(bank) {
    this.bank = bank;
    this.draw();
    this.onBank(bank);
  }

  refresh() {
    if (this.bank) this.setBank(this.bank);
    this.watcher.refresh();
  }

  /** @param {Bank} bank */
  textFor(bank) {
    return this.settings.text ?? sampleText(bank);
  }

  async draw() {
    const { bank } = this;
    if (!bank) return;
    setValue(this.text, this.textFor(bank));
    this.missing = showMissing(bank, this.textFor(bank));
    const showsSample = this.settings.text === null;
    const reset = typedPart("reset", HTMLButtonElement);
    reset.disabled = showsSample && this.settings.setAside === null;
    reset.textContent = showsSample && !reset.disabled ? "My text" : "Sample text";
    await this.paintSoon();
  }

  async paintText() {
    const { bank, settings } = this;
    if (!bank) return;
    const text = this.textFor(bank);
    /** @param {Size} box */
    const zoomFor = (box) => {
      this.zoom.valueAsNumber = this.settings.zoom ?? fittingZoom(box, text.split("\n").length);
      return sharpScale(this.zoom.valueAsNumber);
    };
    const drawing =
      (await this.draft?.(bank, text, settings, zoomFor)) ??
      (await bank.font.typesetter.draw(bank, text, settings, zoomFor));
    if (!this.bank) return;
    const marks = typedPart("marks", HTMLCanvasElement);
    paint(typedPart("drawn", HTMLCanvasElement), drawing ?? { image: null, scale: 1 });
    if (drawing) drawMarks(marks, bank, drawing, settings.withMade);
    else marks.hidden = true;
    part("sheet").className = settings.align;
    part("too-large").hidden = !drawing || Boolean(drawing.image);
    const { width, height } = drawing?.size ?? {};
    part("size").textContent = width || height ? `${width} × ${height} px` : "";
    part("zoom-value").textContent = `${this.zoom.value}×`;
    await this.onDrawn(bank, text, drawing?.zoom ?? 1);
  }
}
