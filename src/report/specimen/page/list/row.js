// One font or game in the list.

const SAMPLE_HEIGHT = 40;

/**
 * @param {number} missing
 * @param {boolean} isComplete With the glyphs that --fill makes.
 */
function verdictBadge(missing, isComplete) {
  if (!missing) return make("span", "badge good", "complete");
  if (isComplete) return make("span", "badge made", "with --fill");
  return make("span", "badge error", `${missing.toLocaleString("en")} missing`);
}

class Row {
  /** @param {Specimen} specimen */
  constructor(specimen) {
    const { name, key, findings, game, uses, isUnreadable, isUnused, idleReason } = specimen;
    this.specimen = specimen;
    this.fits = wordTest(specimen);
    /** @type {string | null} */
    this.text = null;
    this.isComplete = true;
    this.sample = make("span", "sample");
    this.sample.hidden = game !== null;
    if (isUnreadable) this.sample = make("span", "sample absent", "Cannot be read");
    this.verdict = make("span", "verdict");
    const found = badges(findings, ["error", "warning"]);
    if (isUnused) found.unshift(make("span", "badge note", "unused"));
    const title = make("span", "title", make("b", "", name), ...found);
    this.link = make("a", "font", title, make("small", "", key), this.sample, this.verdict);
    if (usersIn(uses).length) this.link.append(make("span", "users", usersIn(uses).join(", ")));
    else if (idleReason && !isUnused) this.link.append(make("span", "users", idleReason));
    else if (uses.length) this.link.append(make("span", "users", ONLY_LOADED));
    Object.assign(this.link, { href: addressOf(key), title: key, tabIndex: -1 });
    this.item = make("li", "", this.link);
  }

  /**
   * Needs no pixels, so that a whole pack is judged at once.
   * @param {string | null} text Null for the font's own sample.
   * @param {number[]} codes Its characters.
   */
  setText(text, codes) {
    const cover = this.specimen.covers.at(0);
    const missing = cover?.missing(codes) ?? codes;
    this.text = text;
    this.isComplete = !(this.specimen.made?.missing(missing) ?? missing).length;
    this.verdict.hidden = text === null || !cover;
    this.verdict.replaceChildren(verdictBadge(missing.length, this.isComplete));
  }

  /** @param {boolean} isNear */
  async draw(isNear) {
    const { sample } = this;
    if (!isNear) {
      // It keeps its height, or the rows in view would jump.
      if (sample.firstChild) sample.style.height = `${sample.offsetHeight}px`;
      sample.replaceChildren();
      return;
    }
    const font = await this.specimen.load().catch(() => null);
    if (!font) return;
    sample.style.height = "";
    sample.classList.toggle("proof", this.text !== null);
    if (this.text !== null) {
      fill(sample, proofElements(font.banks[0], this.text));
      return;
    }
    const canvas = thumbnail(font.firstBank, sampleText(font.firstBank), Infinity, SAMPLE_HEIGHT);
    sample.replaceChildren(canvas.hidden ? "Nothing to draw" : canvas);
  }
}
