// The list of fonts and its filter.

const SAMPLE_HEIGHT = 40;

/**
 * The folder that holds all the fonts, with its slash.
 * @param {Specimen[]} specimens
 */
function commonFolder(specimens) {
  const folder = specimens[0].path.split("/").slice(0, -1);
  for (const { path } of specimens) {
    const parts = path.split("/");
    const differs = folder.findIndex((name, i) => name !== parts[i]);
    if (differs >= 0) folder.length = differs;
  }
  return folder.map((name) => `${name}/`).join("");
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

class FontList {
  /**
   * @param {Specimen[]} specimens
   * @param {() => string | null} typedText
   */
  constructor(specimens, typedText) {
    this.list = part("fonts");
    this.filter = typedPart("filter", HTMLInputElement);
    this.compare = typedPart("compare", HTMLInputElement);
    this.watcher = new Watcher(this.list);
    this.typedText = typedText;
    /** @type {Set<string>} */
    this.addresses = new Set();
    const folder = commonFolder(specimens);
    this.rows = specimens.map((specimen) => this.makeRow(specimen, folder));
    this.current = this.rows[0];
    this.matching = this.rows;
    fill(
      this.list,
      this.rows.map((row) => row.item),
    );
    this.applyFilter();
    this.filter.addEventListener("input", () => this.applyFilter());
    this.filter.addEventListener("keydown", (event) => this.onFilterKey(event));
    this.list.addEventListener("keydown", (event) => this.onListKey(event));
    this.compare.addEventListener("change", () => this.watcher.refresh());
  }

  /**
   * @param {Specimen} specimen
   * @param {string} folder
   */
  makeRow(specimen, folder) {
    const { name, facts, findings } = specimen;
    const path = specimen.path.slice(folder.length);
    const sample = facts ? make("span", "sample") : make("span", "sample absent", "Cannot be read");
    const title = make(
      "span",
      "title",
      make("b", "", name),
      ...badges(findings, ["error", "warning"]),
    );
    const link = make("a", "font", title, make("small", "", path), sample);
    let address = `#${encodeURIComponent(path)}`;
    // Two paths can look alike once their control codes are spelt out.
    while (this.addresses.has(address)) address += "+";
    this.addresses.add(address);
    link.href = address;
    link.title = path;
    link.tabIndex = -1;
    const item = make("li", "", link);
    if (facts) this.watcher.watch(item, (isNear) => this.showSample(specimen, sample, isNear));
    const about = facts ? [facts.author, facts.format] : ["unreadable"];
    const found = new Set(findings.flatMap(({ severity, rule }) => [severity, rule]));
    return { specimen, item, link, words: folded([name, path, ...about, ...found].join("\n")) };
  }

  /**
   * @param {Specimen} specimen
   * @param {HTMLElement} holder
   * @param {boolean} isNear
   */
  async showSample(specimen, holder, isNear) {
    const font = isNear ? await specimen.load() : null;
    if (!font) return holder.replaceChildren();
    const typed = this.compare.checked ? this.typedText()?.split("\n")[0] : null;
    const text = typed ? shortened(font.firstBank, typed) : sampleText(font.firstBank);
    const canvas = thumbnail(font.firstBank, text, Infinity, SAMPLE_HEIGHT);
    holder.replaceChildren(canvas.hidden ? "Nothing to draw" : canvas);
  }

  textChanged() {
    if (this.compare.checked) this.watcher.refresh();
  }

  applyFilter() {
    const wanted = folded(this.filter.value).split(/\s+/);
    for (const row of this.rows) {
      row.item.hidden = !wanted.every((word) => row.words.includes(word));
    }
    this.matching = this.rows.filter((row) => !row.item.hidden);
    const all = counted(this.rows.length, "font");
    const some = this.matching.length < this.rows.length;
    part("matches").textContent = some ? `${this.matching.length} of ${all}` : all;
    this.placeTabStop();
  }

  /** The whole list is one stop for the Tab key. */
  placeTabStop() {
    this.list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    const stop = this.current.item.hidden ? this.matching[0] : this.current;
    stop?.link.setAttribute("tabindex", "0");
  }

  /**
   * Marks the font that an address names, or keeps the current one. Returns whether it names one.
   * @param {string} hash
   */
  follow(hash) {
    const named = this.rows.find((row) => row.link.hash === hash);
    this.current.link.removeAttribute("aria-current");
    this.current = named ?? this.current;
    this.current.link.setAttribute("aria-current", "true");
    this.placeTabStop();
    return Boolean(named);
  }

  /**
   * Where the font shows beside the list, moving also picks it.
   * @param {number} position
   */
  moveTo(position) {
    const row = this.matching[clamp(position, 0, this.matching.length - 1)];
    row?.link.focus();
    if (row && !isPhone()) location.replace(row.link.hash);
  }

  /** @param {KeyboardEvent} event */
  onFilterKey(event) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") this.moveTo(0);
    else if (event.key === "Enter") this.matching[0]?.link.click();
    else return;
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  onListKey(event) {
    const at = this.matching.findIndex((row) => row.link === event.target);
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: 6,
      PageUp: -6,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    if (at === 0 && step === -1) this.filter.focus();
    else this.moveTo(at + step);
  }
}
