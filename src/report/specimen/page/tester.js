// The box to type in, with its zoom and banks.

/**
 * @typedef {Setting & {text: string | null, zoom: number | null}} Settings
 *     They go with the user from font to font. What is null suits itself to each font.
 * @typedef {{bank: number, asText: boolean, left: number, top: number}} Choices For one font.
 */

/** The stage's colour, as R, G, B, A. */
function groundColour() {
  const channels = getComputedStyle(part("stage")).backgroundColor.match(/\d+/g) ?? [];
  return [...channels.slice(0, 3).map(Number), 255];
}

/** @param {Bank} bank */
function fittingZoom(bank) {
  const box = boundsOf(layOut(bank, sampleText(bank)), true);
  const room = Math.min((part("stage").clientWidth - 48) / box.width, 96 / box.height);
  return clamp(Math.floor(room), 1, 6);
}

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
    this.settings = { text: null, zoom: null, align: "left", withMade: true };
    this.listen();
  }

  listen() {
    this.text.addEventListener("input", () => this.setText(this.text.value));
    part("reset").addEventListener("click", () => {
      this.setText(null);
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
    for (const id of ["missing-characters", "missing-codes"]) {
      part(`copy-${id}`).addEventListener("click", () => copyTextOf(part(id)));
    }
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
    const chosen = font.banks.find(({ number }) => number === choices?.bank) ?? font.firstBank;
    part("tester").hidden = false;
    this.watcher.clear();
    fill(
      part("banks"),
      font.banks.map((bank) => this.makeBankChoice(bank, bank === chosen)),
    );
    part("banks").hidden = font.banks.length < 2;
    part("banks").querySelector(":checked")?.scrollIntoView({ block: "nearest" });
    part("made-choice").hidden = !font.made?.size;
    this.align.value = this.settings.align;
    this.withMade.checked = this.settings.withMade;
    part("field-choice").hidden = !font.field;
    font.asText = choices?.asText ?? true;
    this.asText.checked = font.asText;
    this.zoom.valueAsNumber = this.settings.zoom ?? fittingZoom(font.firstBank);
    this.setBank(chosen);
    part("stage").scrollTo(choices?.left ?? 0, choices?.top ?? 0);
  }

  /**
   * @param {Bank} bank
   * @param {boolean} checked
   */
  makeBankChoice(bank, checked) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "bank", checked });
    radio.value = `${bank.number}`;
    radio.onchange = () => this.setBank(bank);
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
    const scale = sharpScale(this.zoom.valueAsNumber);
    const canvas = typedPart("drawn", HTMLCanvasElement);
    // On an opaque ground the canvas keeps every colour as it is.
    picture(canvas, bank.font, layout.stamps, box, scale, groundColour());
    part("sheet").className = this.settings.align;
    drawMarks(bank, layout.steps, box, scale);
    showMissing(bank, text);
    part("too-large").hidden = !canvas.hidden;
    part("size").textContent = `${layout.width} × ${layout.height} px`;
    part("zoom-value").textContent = `${this.zoom.value}×`;
    typedPart("reset", HTMLButtonElement).disabled = this.settings.text === null;
  }
}
