// What the words in the list's filter mean.

/** These ask about a font's findings and uses, and so never match a name such as terror.def. */
const STATE_WORD = /^(error|warning|note|unreadable|used|unused)s?$/;

/**
 * Gives the test of whether a font fits a word. In quotes, a word is only ever text.
 * @param {Specimen} specimen
 * @returns {(word: string) => boolean}
 */
function wordTest({ name, key, facts, findings, uses, isUnreadable, isUnused }) {
  const text = folded([name, key, facts?.author, facts?.format, ...usersIn(uses)].join("\n"));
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
    const isRule = word.includes("-") && rules.some((rule) => rule.startsWith(word));
    return isRule || rules.includes(word) || text.includes(word);
  };
}

/**
 * @param {string} query
 * @returns {string[]}
 */
const filterWords = (query) => folded(query).match(/"[^"]*"?|\S+/g) ?? [];
