// The box to type in, with its zoom and banks.

const MOST_MISSING_SHOWN = 8;

/** The stage's colour, as R, G, B, A. */
function groundColour() {
  const channels = getComputedStyle(part("stage")).backgroundColor.match(/\d+/g) ?? [];
  return [...channels.slice(0, 3).map(Number), 255];
}

/** @param {Set<number>} missing */
function describeMissing(missing) {
  const labels = [...missing].slice(0, MOST_MISSING_SHOWN).map(codeLabel);
  const more = missing.size - labels.length;
  return missing.size ? `Missing: ${labels.join(", ")}${more ? ` and ${more} more` : ""}` : "";
}

class Tester {
  /**
   * @param {(bank: Bank) => void} onBank
   * @param {() => void} onText
   */
  constructor(onBank, onText) {
    this.onBank = onBank;
    this.onText = onText;
    this.text = typedPart("text", HTMLTextAreaElement);
    this.zoom = typedPart("zoom", HTMLInputElement);
    this.watcher = new Watcher(part("banks"));
    /** @type {Bank | null} */
    this.bank = null;
    // Text and zoom suit themselves to each font until the user sets them.
    this.textIsSet = false;
    this.zoomIsSet = false;
    this.text.addEventListener("input", () => this.setText(true));
    part("reset").addEventListener("click", () => {
      this.setText(false);
      this.text.focus();
    });
    this.zoom.addEventListener("input", () => {
      this.zoomIsSet = true;
      this.draw();
    });
  }

  typedText() {
    return this.textIsSet ? this.text.value : null;
  }

  /** @param {boolean} isSet */
  setText(isSet) {
    this.textIsSet = isSet;
    this.draw();
    this.onText();
  }

  /** @param {string} character */
  type(character) {
    this.text.setRangeText(character, this.text.selectionStart, this.text.selectionEnd, "end");
    this.setText(true);
  }

  /** @param {PackedFont} font */
  show(font) {
    this.watcher.clear();
    fill(
      part("banks"),
      font.banks.map((bank) => this.makeBankChoice(bank)),
    );
    part("banks").hidden = font.banks.length < 2;
    if (!this.zoomIsSet) {
      const box = boundsOf(layOut(font.firstBank, sampleText(font.firstBank)), true);
      const room = Math.min((part("stage").clientWidth - 48) / box.width, 96 / box.height);
      this.zoom.valueAsNumber = clamp(Math.floor(room), 1, 6);
    }
    this.setBank(font.firstBank);
  }

  /** @param {Bank} bank */
  makeBankChoice(bank) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "bank" });
    radio.value = `${bank.number}`;
    radio.checked = bank === bank.font.firstBank;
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

  draw() {
    if (!this.bank) return;
    if (!this.textIsSet) this.text.value = sampleText(this.bank);
    const layout = layOut(this.bank, this.text.value);
    // On an opaque ground the canvas keeps every colour as it is.
    const image = drawStamps(layout.stamps, boundsOf(layout, true), groundColour());
    paint(typedPart("drawn", HTMLCanvasElement), image, sharpScale(this.zoom.valueAsNumber));
    part("size").textContent = `${layout.width} × ${layout.height} px`;
    part("missing").textContent = image ? describeMissing(layout.missing) : "Too large to draw";
    part("zoom-value").textContent = `${this.zoom.value}×`;
    typedPart("reset", HTMLButtonElement).disabled = !this.textIsSet;
  }
}
