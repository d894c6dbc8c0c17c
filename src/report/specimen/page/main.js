// Joins the parts. The address names the font that is shown, so links and the Back button work.

/**
 * @typedef {{choices: Choices | null, code: number, findings: FindingsView,
 *     scroll: number}} FontView
 * @typedef {{ground: string, settings: Settings, query: string, list: ListView,
 *     font: FontView | null}} View
 */

const PAGE_TITLE = document.title;

/** @param {Specimen[]} all */
function showTotals(all) {
  const specimens = all.filter(({ facts, isUnreadable }) => facts || isUnreadable);
  const games = all.filter(({ game }) => game);
  const folder =
    games.length === 1
      ? games[0].key.slice(0, -1)
      : commonFolder(specimens).split("/").at(-2)?.replace(/^\.+$/, "");
  const title = all.length === 1 ? all[0].name : folder;
  document.title = title ? `${title} – ${PAGE_TITLE}` : PAGE_TITLE;
  part("title").textContent = all.length > 1 && folder ? folder : PAGE_TITLE;
  const glyphs = specimens.reduce((sum, { facts }) => sum + (facts?.glyphs ?? 0), 0);
  const unread = specimens.filter(({ isUnreadable }) => isUnreadable).length;
  const totals = [counted(specimens.length, "font"), counted(glyphs, "glyph")];
  if (unread) totals.push(`${unread} unreadable`);
  part("totals").textContent = specimens.length ? totals.join(" · ") : "";
}

/**
 * Going to where the page is would wipe the id of the visit.
 * @param {MouseEvent} event
 */
function ignoreLinkToHere(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link?.href === location.href && !opensTab) event.preventDefault();
}

class SpecimenPage {
  constructor() {
    /** @type {Specimen[]} */
    this.specimens = [];
    this.isSingle = false;
    /** @type {Offers} */
    this.offers = () => [];
    /** @type {(specimen: Specimen | null, font: PackedFont | null) => void} */
    this.onShow = () => {};
    /** @type {{view: FontView | null} | null} Set while a font is unpacked. */
    this.opening = null;
    /** @type {FontList} */
    this.list = new FontList((text) => this.tester.setText(text));
    /** @type {GlyphSection} */
    this.glyphs = new GlyphSection((character) => this.tester.type(character));
    /** @type {Tester} */
    this.tester = new Tester(
      (bank) => this.glyphs.show(bank, this.tester.settings.withMade),
      (text) => this.list.setText(text),
    );
    /** @type {Visits<View>} */
    this.visits = new Visits(() => this.view());

    addEventListener("hashchange", () => this.follow(false));
    addEventListener("click", ignoreLinkToHere);
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("resize", () => this.glyphs.grid?.arrange());
    part("ground").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.setGround(target.value);
    });
    this.watchPixelRatio();
  }

  /** @param {Specimen[]} specimens They take the place of any that the page had. */
  load(specimens) {
    this.specimens = specimens;
    this.isSingle = specimens.length === 1;
    document.body.classList.toggle("single", this.isSingle);
    showTotals(specimens);
    this.list.load(specimens);
    this.follow(true);
  }

  /** @param {string} ground */
  setGround(ground) {
    document.documentElement.dataset.ground = ground;
    for (const radio of part("ground").querySelectorAll("input")) {
      radio.checked = radio.value === ground;
    }
    this.tester.draw();
  }

  /** The browser's zoom, or a move to another screen, changes which scales are sharp. */
  watchPixelRatio() {
    const redraw = () => {
      this.tester.refresh();
      this.list.watcher.refresh();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", redraw, {
      once: true,
    });
  }

  /** @returns {View} */
  view() {
    return {
      ground: document.documentElement.dataset.ground ?? "",
      settings: this.tester.settings,
      query: this.glyphs.query.value,
      list: this.list.view(),
      font: this.opening ? this.opening.view : this.fontView(),
    };
  }

  /** @returns {FontView} */
  fontView() {
    return {
      choices: this.tester.choices(),
      code: this.glyphs.currentCode(),
      findings: findingsView(),
      scroll: part("font").scrollTop,
    };
  }

  /** @param {boolean} isLoad Else the user went to another address within the page. */
  follow(isLoad) {
    if (!this.specimens.length) return;
    const saved = this.visits.arrive();
    const key = keyFrom(location.hash);
    const isListAlone = isPhone() && !key && !this.isSingle;
    document.body.classList.toggle("open", key !== "" || this.isSingle);
    if (saved && isLoad) this.setGround(saved.ground);
    if (saved && (isLoad || !isListAlone)) {
      // Back and Forward leave the text alone, as nothing else would bring a pasted one back.
      const { text, setAside } = isLoad ? saved.settings : this.tester.settings;
      this.tester.settings = { ...saved.settings, text, setAside };
      this.glyphs.query.value = saved.query;
      this.list.setText(text);
    }
    if (isLoad || !isListAlone) this.open(key, saved?.font ?? null);
    if (saved) this.list.restore(saved.list);
    else this.list.keepInView(this.list.current);
    if (!isLoad && isPhone() && document.activeElement !== this.list.filter) {
      (isListAlone ? this.list.current?.link : part("name"))?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {string} key
   * @param {FontView | null} view
   */
  open(key, view) {
    const named = key ? specimensNamed(this.specimens, key) : this.specimens.slice(0, 1);
    if (named.length === 1) {
      this.list.mark(named[0]);
      this.show(named[0], view);
      return;
    }
    this.list.mark(null);
    this.clear();
    this.onShow(null, null);
    const offered = this.isSingle ? this.specimens : specimensLike(this.specimens, key);
    if (named.length) showDeadEnd("Several fonts fit this link", key, named);
    else showDeadEnd("This page has no such font", key, offered);
  }

  clear() {
    this.opening = null;
    this.tester.hide();
    this.glyphs.hide();
    part("font").setAttribute("aria-busy", "false");
  }

  /**
   * @param {Specimen} specimen
   * @param {FontView | null} view
   */
  async show(specimen, view) {
    const opening = { view };
    this.opening = opening;
    part("font").setAttribute("aria-busy", "true");
    const font = await specimen.load().catch((error) => new Error(`${error}`));
    if (opening !== this.opening) return;
    this.clear();
    if (specimen.game) showGame(specimen, specimen.game, this.specimens);
    else showFacts(specimen, font instanceof PackedFont ? font : null);
    this.onShow(specimen, font instanceof PackedFont ? font : null);
    showFindings(specimen, view?.findings ?? null, this.offers);
    this.glyphs.code = view?.code ?? -1;
    part("font").scrollTop = 0;
    if (font instanceof PackedFont) await this.tester.show(font, view?.choices ?? null);
    else if (font) showNotice(`The glyphs cannot be unpacked. ${font.message}`);
    if (view && this.list.current?.specimen === specimen) part("font").scrollTop = view.scroll;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isTyping = event.target instanceof Element && event.target.matches(":read-write");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || this.isSingle) return;
    event.preventDefault();
    if (isPhone() && location.hash) {
      document.body.classList.remove("open");
      location.hash = "";
    }
    this.list.filter.focus();
    this.list.filter.select();
  }
}
