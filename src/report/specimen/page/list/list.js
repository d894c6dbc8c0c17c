// The list of fonts, with its filter and the text that all its rows show.

/**
 * @typedef {{filter: string, compare: boolean, complete: boolean, key: string, top: number}}
 *     ListView The row with that `key` is the first in view, and starts at `top`.
 */

/** @type {Record<string, number | undefined>} */
const LIST_STEPS = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 6,
  PageUp: -6,
  Home: -Infinity,
  End: Infinity,
};

class FontList {
  /** @param {(text: string) => void} onText */
  constructor(onText) {
    this.scroller = part("list");
    this.list = part("fonts");
    this.filter = typedPart("filter", HTMLInputElement);
    this.compare = typedPart("compare", HTMLInputElement);
    this.complete = typedPart("complete", HTMLInputElement);
    this.text = typedPart("list-text", HTMLTextAreaElement);
    this.watcher = new Watcher(this.scroller);
    /** @type {Row[]} */
    this.rows = [];
    /** @type {Row | undefined} */
    this.current = undefined;
    this.matching = this.rows;
    /** @type {Set<Row>} Those near the view that are yet to be drawn. */
    this.due = new Set();
    this.drawSoon = coalesced(() => busyWith(this.list, () => this.drawDue()));
    /** @type {{scrollBack: () => void, scrollTop: number} | null} */
    this.place = null;
    this.scroller.addEventListener("scroll", () => this.noteScrolling());
    new ResizeObserver(() => {
      this.scroller.style.setProperty("--search", `${part("search").offsetHeight}px`);
    }).observe(part("search"));
    this.filter.addEventListener("input", () => this.applyFilter());
    this.filter.addEventListener("keydown", (event) => this.onFilterKey(event));
    this.compare.addEventListener("change", () => this.applyText());
    this.complete.addEventListener("change", () => this.applyFilter());
    this.text.addEventListener("input", () => onText(this.text.value));
    this.list.addEventListener("keydown", (event) => this.onListKey(event));
    this.list.addEventListener("keyup", (event) => this.onListKeyUp(event));
  }

  /** @param {Specimen[]} specimens */
  load(specimens) {
    this.rows = specimens.map((specimen) => new Row(specimen));
    this.watcher.clear();
    this.due.clear();
    fill(
      this.list,
      this.rows.map((row) => row.item),
    );
    for (const row of this.rows.filter(({ specimen }) => specimen.facts)) {
      this.watcher.watch(row.item, (isNear) => {
        if (isNear) {
          this.due.add(row);
          this.drawSoon();
        } else {
          this.due.delete(row);
          row.erase();
        }
      });
    }
    this.applyText();
  }

  /** One at a time, so that a row which has left the view by its turn costs nothing. */
  async drawDue() {
    for (const row of this.due) {
      this.due.delete(row);
      const drawn = await row.draw();
      // The event for a scroll in the meantime may be yet to come.
      this.noteScrolling();
      row.show(drawn);
      if (this.place) this.keepPlace(this.place.scrollBack);
    }
  }

  noteScrolling() {
    if (this.scroller.scrollTop !== this.place?.scrollTop) this.place = null;
  }

  /**
   * Rows get their heights only as they are drawn, so this is done anew until the user scrolls.
   * @param {() => void} scrollBack
   */
  keepPlace(scrollBack) {
    scrollBack();
    this.place = { scrollBack, scrollTop: this.scroller.scrollTop };
  }

  /** @param {Row | undefined} row */
  keepInView(row) {
    this.keepPlace(() => row?.link.scrollIntoView({ block: "nearest" }));
  }

  /** Where the rows start to show. */
  edge() {
    const { top } = this.scroller.getBoundingClientRect();
    return Math.max(top, part("search").getBoundingClientRect().bottom);
  }

  /** @returns {ListView} */
  view() {
    const edge = this.edge();
    const first = this.matching.find((row) => row.item.getBoundingClientRect().bottom > edge);
    return {
      filter: this.filter.value,
      compare: this.compare.checked,
      complete: this.complete.checked,
      key: first?.specimen.key ?? "",
      top: (first?.item.getBoundingClientRect().top ?? edge) - edge,
    };
  }

  /** @param {ListView} view */
  restore({ filter, compare, complete, key, top }) {
    this.filter.value = filter;
    this.compare.checked = compare;
    this.complete.checked = complete;
    this.applyText();
    const first = this.rows.find((row) => row.specimen.key === key)?.item;
    if (!first) return;
    this.keepPlace(() => {
      this.scroller.scrollBy(0, first.getBoundingClientRect().top - this.edge() - top);
    });
  }

  /** @param {string | null} text */
  setText(text) {
    if (this.text.value === (text ?? "") && this.rows.at(0)?.text === this.shownText()) return;
    setValue(this.text, text ?? "");
    if (this.compare.checked) this.applyText();
  }

  shownText() {
    return this.compare.checked && this.text.value ? this.text.value : null;
  }

  applyText() {
    const text = this.shownText();
    const codes = codesIn(text ?? "");
    for (const row of this.rows) row.setText(text, codes);
    part("comparing").hidden = !this.compare.checked;
    this.applyFilter();
    this.watcher.refresh();
  }

  applyFilter() {
    this.place = null;
    const words = filterWords(this.filter.value);
    for (const row of this.rows) {
      const fallsShort = this.complete.checked && !row.isComplete;
      row.item.hidden = fallsShort || !words.every(row.fits);
    }
    this.matching = this.rows.filter((row) => !row.item.hidden);
    const [all, some] = [this.rows, this.matching].map(
      (rows) => rows.filter((row) => !row.specimen.game).length,
    );
    part("matches").textContent = `${some < all ? `${some} of ` : ""}${counted(all, "font")}`;
    part("no-match").hidden = this.matching.length > 0;
    this.placeTabStop();
  }

  /** The whole list is one stop for the Tab key. */
  placeTabStop() {
    this.list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    const stop = this.current && !this.current.item.hidden ? this.current : this.matching[0];
    stop?.link.setAttribute("tabindex", "0");
  }

  /** @param {Specimen | null} specimen */
  mark(specimen) {
    this.current?.link.removeAttribute("aria-current");
    this.current = this.rows.find((row) => row.specimen === specimen);
    this.current?.link.setAttribute("aria-current", "true");
    this.placeTabStop();
  }

  /** @param {number} position */
  moveTo(position) {
    const row = this.matching[clamp(position, 0, this.matching.length - 1)];
    row?.link.focus({ preventScroll: true });
    this.keepInView(row);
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
    const step = LIST_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    if (at === 0 && step === -1) this.filter.focus();
    else this.moveTo(at + step);
  }

  /**
   * Where the font shows beside the list, moving also opens it. That waits for the key to rise, so
   * that the fonts which a held key passes do not enter the history.
   * @param {KeyboardEvent} event
   */
  onListKeyUp({ key, altKey, target }) {
    if (!LIST_STEPS[key] || altKey || isPhone()) return;
    if (target instanceof HTMLAnchorElement) target.click();
  }
}
