// The user's text in a row of the list: whole, wrapped by the browser, with what is missing marked.

/** A line can break between pieces, so that text without spaces wraps too. */
const PIECE_CHARACTERS = 6;
const PROOF_SETTING = { align: "left", withMade: true };

class Proof {
  /**
   * @param {Bank} bank
   * @param {string} text
   */
  constructor(bank, text) {
    this.bank = bank;
    const layout = layOut(bank, text.replaceAll("\n", ""), PROOF_SETTING);
    this.ink = boundsOf(layout, false);
    const sides = layout.stamps.map(({ glyph }) => Math.max(glyph.width, glyph.advance));
    this.scale = proofScale(Math.max(this.ink.height, ...sides));
  }

  /** @param {string} text */
  makePiece(text) {
    const layout = layOut(this.bank, text, PROOF_SETTING);
    const { x, width } = boundsOf(layout, false);
    const box = { ...this.ink, x, width };
    const picture = pictureOf(this.bank.font, layout.stamps, box, this.scale);
    const canvas = paint(make("canvas", ""), picture);
    const end = Math.max(...layout.steps.map(({ pen, advance }) => pen + advance));
    canvas.style.marginLeft = `${x * this.scale}px`;
    canvas.style.marginRight = `${(end - x - width) * this.scale}px`;
    return canvas;
  }

  /** @param {number} code */
  makeMark(code) {
    if (!this.bank.font.made?.has(code)) return missingMark(code);
    const mark = make("mark", "made", this.makePiece(String.fromCodePoint(code)));
    return Object.assign(mark, { title: `U+${hex(code)} is missing; --fill makes it` });
  }

  /** @param {string} word */
  makeWord(word) {
    const element = make("span", "word");
    /** @type {string[]} */
    const piece = [];
    const endPiece = () => {
      if (piece.length) element.append(this.makePiece(piece.splice(0).join("")));
    };
    for (const character of word) {
      const code = codeOf(character);
      if (this.bank.cover.has(code)) {
        piece.push(character);
        if (piece.length === PIECE_CHARACTERS) endPiece();
      } else {
        endPiece();
        element.append(this.makeMark(code));
      }
    }
    endPiece();
    return element;
  }

  /** @param {string} line */
  makeLine(line) {
    const words = line.match(/[^ \t]+/g) ?? [];
    const element = make("span", "line", ...words.map((word) => this.makeWord(word)));
    const space = this.bank.font.facts.spaceAdvance * this.scale;
    element.style.columnGap = `${clamp(space, 5, 14)}px`;
    return element;
  }

  /** @param {string} text */
  lines(text) {
    return text.split("\n").map((line) => this.makeLine(line));
  }
}
