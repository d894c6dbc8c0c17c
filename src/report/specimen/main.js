// Joins the parts. The address names the font that is shown, so links and the Back button work.

/** narrow.css has the same width. */
const isPhone = () => matchMedia("(max-width: 720px)").matches;

/** @param {Specimen[]} specimens */
function showTotals(specimens) {
  const folder = commonFolder(specimens).split("/").at(-2)?.replace(/^\.+$/, "");
  const title = specimens.length === 1 ? specimens[0].name : folder;
  document.title = title ? `${title} – font specimen` : "Font specimen";
  part("title").textContent = specimens.length > 1 && folder ? folder : "Font specimen";
  const glyphs = specimens.reduce((sum, { facts }) => sum + (facts?.glyphs ?? 0), 0);
  const unread = specimens.filter(({ facts }) => !facts).length;
  const totals = [counted(specimens.length, "font"), counted(glyphs, "glyph")];
  part("totals").textContent = [...totals, ...(unread ? [`${unread} unreadable`] : [])].join(" · ");
}

class SpecimenPage {
  /** @param {Specimen[]} specimens */
  constructor(specimens) {
    this.isSingle = specimens.length === 1;
    document.body.classList.toggle("single", this.isSingle);
    showTotals(specimens);
    /** @type {Specimen | null} */
    this.shown = null;
    /** @type {GlyphGrid | null} */
    this.grid = null;
    /** @type {FontList} */
    this.list = new FontList(specimens, () => this.tester.typedText());
    /** @type {Tester} */
    this.tester = new Tester(
      (bank) => this.showGlyphs(bank),
      () => this.list.textChanged(),
    );

    addEventListener("hashchange", () => this.follow(true));
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("resize", () => this.grid?.arrange());
    part("ground").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) {
        document.documentElement.dataset.ground = target.value;
      }
      this.tester.draw();
    });
    this.watchPixelRatio();
    this.follow(false);
  }

  /** The browser's zoom, or a move to another screen, changes which scales are sharp. */
  watchPixelRatio() {
    const redraw = () => {
      if (this.grid) this.tester.setBank(this.grid.bank);
      this.list.watcher.refresh();
      this.tester.watcher.refresh();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", redraw, {
      once: true,
    });
  }

  /** @param {boolean} byUser */
  follow(byUser) {
    const isOpen = this.list.follow(location.hash) || this.isSingle;
    const { specimen, link } = this.list.current;
    document.body.classList.toggle("open", isOpen);
    // On a phone a font is hidden, and cannot be measured, until it is opened.
    if (specimen !== this.shown || (isOpen && isPhone())) this.show(specimen);
    link.scrollIntoView({ block: "nearest" });
    if (byUser && isPhone() && document.activeElement !== this.list.filter) {
      (isOpen ? part("name") : link).focus();
    }
  }

  /** @param {Specimen} specimen */
  async show(specimen) {
    this.shown = specimen;
    part("font").setAttribute("aria-busy", "true");
    const font = await specimen.load().catch((error) => new Error(`${error}`));
    if (specimen !== this.shown) return;
    showFacts(specimen, font instanceof PackedFont ? font.banks.length : Infinity);
    this.showGlyphs(null);
    part("tester").hidden = !(font instanceof PackedFont);
    if (font instanceof PackedFont) this.tester.show(font);
    else if (font) showNotice(`The glyphs cannot be unpacked. ${font.message}`);
    part("font").scrollTop = 0;
    part("font").setAttribute("aria-busy", "false");
  }

  /** @param {Bank | null} bank */
  showGlyphs(bank) {
    const current = this.grid?.current ?? 0;
    this.grid?.watcher.clear();
    part("glyphs").hidden = !bank?.count;
    this.grid = bank?.count ? new GlyphGrid(bank, current, (c) => this.tester.type(c)) : null;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isTyping = event.target === this.tester.text || event.target === this.list.filter;
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || this.isSingle) return;
    event.preventDefault();
    if (isPhone()) {
      document.body.classList.remove("open");
      location.hash = "";
    }
    this.list.filter.focus();
    this.list.filter.select();
  }
}

new SpecimenPage(readSpecimens());
