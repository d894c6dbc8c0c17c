// Finds a font's glyphs by character, code point or name.

/**
 * @typedef {{indexes: number[], absent: number[]}} Found
 *     The glyphs, and the characters that were asked for and that the bank lacks.
 */

const LAST_CODE = 0x10ffff;

/**
 * What a number may mean: one with only digits may be decimal or hexadecimal.
 * @param {string} word
 */
function readingsOf(word) {
  const [, hexadecimal] =
    /^(?:u\+|0x|\\u\{?|&#x|(?=.*\d)(?=..)|(?=.{4}))([\da-f]+)[;}]?$/i.exec(word) ?? [];
  const [, decimal] = /^(?:&#|(?=[1-9].))(\d+);?$/.exec(word) ?? [];
  return [parseInt(decimal, 10), parseInt(hexadecimal, 16)].filter((code) => code <= LAST_CODE);
}

/**
 * @param {Bank} bank
 * @param {number[]} among
 * @param {number[][]} wanted For each character, the codes that it may have.
 * @returns {Found}
 */
function findCharacters(bank, among, wanted) {
  const codes = new Set(wanted.flat());
  const indexes = among.filter((index) => codes.has(bank.code(index)));
  const present = new Set(indexes.map((index) => bank.code(index)));
  const absent = wanted.filter((readings) => !readings.some((code) => present.has(code)));
  return { indexes, absent: [...new Set(absent.flat())] };
}

/**
 * For a list of numbers, or one range such as U+4E00-U+4E20.
 * @param {Bank} bank
 * @param {number[]} among
 * @param {string} query
 * @returns {Found | null}
 */
function findByNumber(bank, among, query) {
  const ends = query.split("-").map((word) => readingsOf(word.trim()));
  if (ends.length === 2 && ends.every((readings) => readings.length)) {
    const isDecimal = /^[1-9][\d\s-]+$/.test(query);
    const [first, last] = ends.map((readings) => readings[isDecimal ? 0 : readings.length - 1]);
    return {
      indexes: among.filter((i) => bank.code(i) >= first && bank.code(i) <= last),
      absent: [],
    };
  }
  const wanted = query.split(/[\s,]+/).map(readingsOf);
  if (!wanted.every((readings) => readings.length)) return null;
  const found = findCharacters(bank, among, wanted);
  // Without a digit it may as well be a word, such as "face".
  return found.indexes.length || /[\d+]/.test(query) ? found : null;
}

/**
 * Each word must start a word of the glyph's name or block, or say how it was made.
 * @param {Bank} bank
 * @param {number[]} among
 * @param {string} query
 * @returns {Found | null}
 */
function findByName(bank, among, query) {
  if (!/^[a-z]{3}[a-z\d -]*$|^[a-z] [a-z]{3}[a-z\d -]*$/i.test(query)) return null;
  const words = query.split(/[ -]+/).filter((word) => word);
  const patterns = words.map((word) => new RegExp(word[1] ? `\\b${word}` : `\\b${word}\\b`, "i"));
  const indexes = among.filter((index) => {
    const { name, block } = bank.unicode(index);
    const method = bank.method(index);
    const about = `${name} ${block} ${method ? `made ${method}` : ""}`;
    return patterns.every((pattern) => pattern.test(about));
  });
  // A short word, or one in capitals, may as well be the letters themselves.
  return indexes.length || /^[A-Za-z][a-z]{3}|^[a-z] /.test(query) ? { indexes, absent: [] } : null;
}

/**
 * @param {Bank} bank
 * @param {number[]} among The indexes of the glyphs to search.
 * @param {string} typed
 * @returns {Found}
 */
function findGlyphs(bank, among, typed) {
  const query = typed.trim();
  if (!query) return { indexes: among, absent: [] };
  const unquoted = /^"(.+)"$/.exec(withPlainQuotes(query)) ? query.slice(1, -1) : query;
  const characters = Array.from(unquoted.replaceAll(" ", ""), (character) => [codeOf(character)]);
  return (
    findByNumber(bank, among, query) ??
    findByName(bank, among, query) ??
    findCharacters(bank, among, characters)
  );
}
