// The box to type in, with its zoom and banks.

/**
 * @typedef {Setting & {text: string | null, zoom: number | null, bank: number | null,
 *     setAside: string | null}} Settings
 *     They go with the user from font to font. What is null suits itself to each font. The user's
 *     text is `setAside` while the sample shows.
 * @typedef {{bank: number, asText: boolean, left: number, top: number}} Choices For one font.
 */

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
    /** @type {Painter} */
    this.painter = paintFromGlyphs;
    this.listen();
  }

  listen() {
    this.text.addEventListener("input", (event) => {
      this.setText(this.text.value);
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
    this.draw();
    this.onText(text);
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
    this.bank = null;
  }

  /**
   * @param {PackedFont} font
   * @param {Choices | null} choices
   */
  show(font, choices) {
    this.onBank(this.showText(font, choices));
  }

  /**
   * Returns the bank that it is drawn in.
   * @param {PackedFont} font
   * @param {Choices | null} choices
   */
  showText(font, choices) {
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
    this.draw();
    part("stage").scrollTo(choices?.left ?? 0, choices?.top ?? 0);
    return chosen;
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
      if (isNear) swatch.replaceChildren(thumbnail(bank, [...sampleText(bank)][0] ?? "", 52, 34));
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

  draw() {
    const bank = this.bank;
    if (!bank) return;
    const text = this.settings.text ?? sampleText(bank);
    setValue(this.text, text);
    const layout = layOut(bank, text, this.settings);
    const box = boundsOf(layout, true);
    this.zoom.valueAsNumber = this.settings.zoom ?? fittingZoom(box, text.split("\n").length);
    const scale = sharpScale(this.zoom.valueAsNumber);
    this.painter(typedPart("drawn", HTMLCanvasElement), bank, text, this.settings, scale);
    part("sheet").className = this.settings.align;
    drawMarks(bank, layout.steps, box, scale);
    this.missing = showMissing(bank, text);
    part("too-large").hidden = fitsCanvas(box);
    part("size").textContent = `${layout.width} × ${layout.height} px`;
    part("zoom-value").textContent = `${this.zoom.value}×`;
    const showsSample = this.settings.text === null;
    const reset = typedPart("reset", HTMLButtonElement);
    reset.disabled = showsSample && this.settings.setAside === null;
    reset.textContent = showsSample && !reset.disabled ? "My text" : "Sample text";
  }
}
