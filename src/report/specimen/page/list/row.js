// One font or game in the list.

const SAMPLE_HEIGHT = 40;
const PROOF_CHARACTERS = 400;
const PROOF_GLYPH_SIDE = 28;

/** @param {number} inkHeight */
const sampleScale = (inkHeight) => scaleWithin(Math.min(SAMPLE_HEIGHT / inkHeight, 2));

/** @param {number} glyphSide */
const proofScale = (glyphSide) => scaleWithin(Math.min(PROOF_GLYPH_SIDE / glyphSide, 2));

/** @param {number} code */
function missingMark(code) {
  const mark = make("mark", "", visibleCharacter(code) || hex(code));
  return Object.assign(mark, { title: `U+${hex(code)} is missing` });
}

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
    const { name, key, facts, findings, game, uses, isUnreadable, isUnused, idleReason } = specimen;
    this.specimen = specimen;
    this.fits = wordTest(specimen);
    /** @type {string | null} */
    this.text = null;
    this.isComplete = true;
    this.sample = make("span", "sample");
    this.sample.hidden = game !== null;
    if (!facts && !game) {
      this.sample = make("span", "sample absent", isUnreadable ? "Cannot be read" : "To import");
    }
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

  /** It keeps its height, or the rows in view would jump. */
  erase() {
    const { sample } = this;
    if (sample.firstChild) sample.style.height = `${sample.offsetHeight}px`;
    sample.replaceChildren();
  }

  /**
   * @param {Bank} bank
   * @param {string} text
   */
  async makeProof(bank, text) {
    const PADDING = 20;
    const characters = [...text];
    const shown = characters.slice(0, PROOF_CHARACTERS).join("");
    const lines = await bank.font.typesetter.proof(bank, shown, this.sample.clientWidth - PADDING);
    const rest = characters.length - PROOF_CHARACTERS;
    if (rest <= 0) return lines;
    return [...lines, make("span", "", `and ${counted(rest, "more character")}, checked too`)];
  }

  /** @param {Bank} bank */
  async makeSample(bank) {
    const picture = await bank.font.typesetter.sample(bank, sampleText(bank));
    return picture.image ? paint(make("canvas", ""), picture) : new Text("Nothing to draw");
  }

  async draw() {
    const { text } = this;
    const font = await this.specimen.load().catch(() => null);
    if (!font) return [];
    if (text === null) return [await this.makeSample(font.firstBank)];
    return this.makeProof(font.banks[0], text);
  }

  /** @param {Node[]} drawn */
  show(drawn) {
    this.sample.style.height = "";
    this.sample.classList.toggle("proof", this.text !== null);
    fill(this.sample, drawn);
  }
}
