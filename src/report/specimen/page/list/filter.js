// What the words in the list's filter mean.

/** These ask about a font's findings and uses, and so never match a name such as terror.def. */
const STATE_WORD = /^(error|warning|note|unreadable|used|unused)s?$/;
const SHORTEST_RULE_PART = 3;

/**
 * Phones and word processors curl them.
 * @param {string} text
 */
const withPlainQuotes = (text) => text.replace(/[“”„«»]/g, '"').replace(/[‘’]/g, "'");

/**
 * Gives the test of whether a font fits a word. In quotes, a word is only ever text.
 * @param {Specimen} specimen
 * @returns {(word: string) => boolean}
 */
function wordTest({ name, key, facts, findings, uses, isUnreadable, isUnused }) {
  const about = [name, key, facts?.author, facts?.format, ...usersIn(uses)];
  const text = withPlainQuotes(folded(about.join("\n")));
  /** @type {Set<string>} */
  const states = new Set(findings.map(({ severity }) => severity));
  if (isUnreadable) states.add("unreadable");
  if (uses.length) states.add("used");
  if (isUnused) states.add("unused");
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  return (word) => {
    if (word.startsWith('"')) return text.includes(word.replaceAll('"', ""));
    const state = STATE_WORD.exec(word);
    if (state) return states.has(state[1]);
    const isRule = word.length >= SHORTEST_RULE_PART && rules.some((rule) => rule.includes(word));
    return isRule || text.includes(word);
  };
}

/**
 * @param {string} query
 * @returns {string[]}
 */
const filterWords = (query) => withPlainQuotes(folded(query)).match(/"[^"]*"?|\S+/g) ?? [];
