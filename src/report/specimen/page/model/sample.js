// A text to show a font with, in characters that it has.

/**
 * @param {Bank} bank
 * @param {RegExp} wanted
 * @param {number} most
 */
function inkedCharacters(bank, wanted, most) {
  const found = [];
  for (let i = 0; i < bank.count && found.length < most; i++) {
    const character = String.fromCodePoint(bank.code(i));
    if (wanted.test(character) && !bank.method(i) && bank.glyph(i).width) found.push(character);
  }
  return found;
}

/**
 * A line of characters that have ink in this bank.
 * @param {Bank} bank
 */
function inkedLine(bank) {
  const MOST = 20;
  /** @param {string} text */
  const draws = (text) => [...text].every((c) => c === " " || bank.find(codeOf(c))?.width);
  const words = "Quick wizards jump";
  const phrase = [words, words.toUpperCase(), words.toLowerCase()].find(draws);
  if (phrase) return draws("123") ? `${phrase} 123` : phrase;

  // A text box cannot hold the codes that are left out.
  const any = inkedCharacters(bank, /[^\0\t\n\r]/u, MOST);
  const letters = inkedCharacters(bank, /[\p{L}\p{N}]/u, MOST);
  return (letters.length * 2 >= any.length ? letters : any).join("");
}

/**
 * The start of a line, as far as is worth drawing for a sample.
 * @param {Bank} bank
 * @param {string} line
 */
function shortened(bank, line) {
  const [MOST_CHARACTERS, MOST_WIDTH] = [48, 4096];
  let width = 0;
  const fitting = [...line].slice(0, MOST_CHARACTERS).filter((character, i) => {
    width += bank.find(codeOf(character))?.advance ?? 0;
    return !i || width <= MOST_WIDTH;
  });
  return fitting.join("");
}

/** @param {Bank} bank */
const sampleText = (bank) => shortened(bank, inkedLine(bank));
