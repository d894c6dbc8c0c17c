// The part of the page that shows a font's glyphs: a search box over the grid.

class GlyphSection {
  /** @param {(character: string) => void} type */
  constructor(type) {
    this.type = type;
    this.query = typedPart("query", HTMLInputElement);
    /** @type {GlyphGrid | null} */
    this.grid = null;
    /** The character that was last picked, which the next grid starts at if it can. */
    this.code = -1;
  }

  currentCode() {
    const { grid } = this;
    return grid ? grid.bank.code(grid.indexes[grid.current]) : this.code;
  }

  dropGrid() {
    this.code = this.currentCode();
    this.grid?.watcher.clear();
    this.grid = null;
  }

  hide() {
    this.dropGrid();
    part("glyphs").hidden = true;
  }

  /**
   * @param {Bank} bank
   * @param {boolean} withMade
   */
  show(bank, withMade) {
    const all = [...Array(bank.count).keys()].filter((index) => withMade || !bank.method(index));
    part("glyphs").hidden = !all.length;
    part("made-key").hidden = !all.some((index) => bank.method(index));
    this.query.oninput = () => {
      this.search(bank, all);
      part("glyphs").scrollIntoView({ block: "start" });
    };
    this.search(bank, all);
  }

  /**
   * @param {Bank} bank
   * @param {number[]} all
   */
  search(bank, all) {
    const { indexes, absent } = findGlyphs(bank, all, this.query.value);
    const count = `${indexes.length.toLocaleString("en")} of ${counted(all.length, "glyph")}.`;
    const lacks = absent.length ? ` The font lacks ${absent.map(codeLabel).join(", ")}.` : "";
    const hint = indexes.length || lacks ? "" : " To look for the letters, put them in quotes.";
    part("found").textContent = this.query.value.trim() ? count + lacks + hint : "";
    this.dropGrid();
    for (const id of ["grid", "inspector", "blocks"]) part(id).hidden = !indexes.length;
    if (!indexes.length) return;
    const current = indexes.findIndex((index) => bank.code(index) === this.code);
    this.grid = new GlyphGrid(bank, indexes, Math.max(current, 0), this.type);
  }
}
