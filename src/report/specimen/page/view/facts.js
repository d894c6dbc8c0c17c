// The head of the main part: a font's name and facts, or why no font is shown.

/** @param {...(Node | string)} children None to hide it. */
function showNotice(...children) {
  part("notice").replaceChildren(...children);
  part("notice").hidden = !children.length;
}

/**
 * @param {string} name
 * @param {string} path
 * @param {[string, string | number][]} terms
 */
function showHead(name, path, terms) {
  part("name").textContent = name;
  part("path").textContent = path;
  fillTerms(part("facts"), terms);
  showNotice();
  showUses([], []);
}

/**
 * @param {Facts} facts
 * @param {Cover | null} made
 * @param {number} distinct How many of the banks differ.
 * @returns {[string, string | number][]}
 */
function termsOf(facts, made, distinct) {
  const { banks, field } = facts;
  return [
    ["Format", facts.format],
    ["Drawn as in", facts.engine.title],
    ["Glyphs", facts.glyphs.toLocaleString("en")],
    ["--fill makes", made?.size.toLocaleString("en") ?? ""],
    ["Banks", distinct < banks ? `${banks} (${distinct} distinct)` : banks],
    ["Line", `${facts.lineAdvance} px`],
    ["Baseline", `${facts.baseline} px`],
    ["Space", `${facts.spaceAdvance} px`],
    ["Kerning", facts.kerningPairs ? counted(facts.kerningPairs, "pair") : ""],
    ["Distance field", field?.type ?? ""],
    ["Range", field?.range ? `${field.range} px` : ""],
    ["Author", facts.author],
  ];
}

/**
 * @param {Specimen} specimen
 * @param {PackedFont | null} font
 */
function showFacts(specimen, font) {
  const { name, path, facts, findings, made } = specimen;
  const terms = facts ? termsOf(facts, made, font?.banks.length ?? facts.banks) : [];
  showHead(name, path, [...terms, ["Findings", findings.length || "none"]]);
  showFontUses(specimen);
  if (!facts) showNotice("This font cannot be read.");
  else if (specimen.idleReason) showNotice(specimen.idleReason);
  else if (font?.field && !font.field.type) {
    showNotice("By its name and look this is a distance field, though the file does not say so.");
  }
}

/**
 * @param {Specimen} specimen
 * @param {Game} game
 * @param {Specimen[]} specimens
 */
function showGame({ name, path, findings }, game, specimens) {
  showHead(name, path, [
    ["Engine", game.engine],
    ["Fonts are picked in", game.main],
    ["Findings", findings.length || "none"],
  ]);
  showGameUses(game, specimens);
}

/**
 * For a link that names no font, or several.
 * @param {string} message
 * @param {string} key
 * @param {Specimen[]} offered
 */
function showDeadEnd(message, key, offered) {
  showHead(message, key, []);
  showFindings({ findings: [], isUnreadable: false }, null, () => []);
  const links = make("ul", "");
  fill(
    links,
    offered.map((specimen) => make("li", "", linkTo(specimen))),
  );
  if (offered.length) showNotice("Did you mean:", links);
  else showNotice("Pick a font from the list.");
}
