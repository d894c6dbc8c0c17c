// A font's name, facts and findings.

const ENGINE_NAMES = {
  bmfont: "",
  thextech: "TheXTech",
  moondust: "Moondust",
  mugen: "MUGEN",
  ikemen: "Ikemen GO",
};

/**
 * @param {Finding[]} findings
 * @param {Severity[]} severities
 */
function badges(findings, severities) {
  return severities.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count ? [make("span", `badge ${severity}`, counted(count, severity))] : [];
  });
}

/** @param {Place} place */
function placeElements({ label, excerpt, caretAt, caretWidth }) {
  const caret = make("b", "", " ".repeat(caretAt) + "^".padEnd(caretWidth, "~"));
  return [make("code", "", label), ...(excerpt ? [make("pre", "", excerpt, "\n", caret)] : [])];
}

/** @param {Finding} finding */
function findingElement({ severity, rule, message, at, related, relatedMessage, help, fixable }) {
  const head = make("p", "", make("span", "badge", `${severity}: ${rule}`), message);
  const item = make("li", severity, head, ...placeElements(at));
  if (related) item.append(make("p", "aside", relatedMessage), ...placeElements(related));
  if (help) item.append(make("p", "aside", `Help: ${help}${fixable ? " (lint --fix does)" : ""}`));
  return item;
}

/** @param {string} text Empty for none. */
function showNotice(text) {
  part("notice").textContent = text;
  part("notice").hidden = !text;
}

/**
 * @param {Specimen} specimen
 * @param {number} distinctBanks
 */
function showFacts({ name, path, facts, findings }, distinctBanks) {
  part("name").textContent = name;
  part("path").textContent = path;
  fillTerms(
    part("facts"),
    !facts
      ? []
      : [
          ["Format", facts.format],
          ["Drawn as in", ENGINE_NAMES[facts.engine]],
          ["Glyphs", facts.glyphs.toLocaleString("en")],
          [
            "Banks",
            distinctBanks < facts.banks
              ? `${facts.banks} (${distinctBanks} distinct)`
              : facts.banks,
          ],
          ["Line", `${facts.lineAdvance} px`],
          ["Baseline", `${facts.baseline} px`],
          ["Space", `${facts.spaceAdvance} px`],
          ["Kerning", facts.kerningPairs ? counted(facts.kerningPairs, "pair") : ""],
          ["Author", facts.author],
          ["Findings", findings.length || "none"],
        ],
  );
  if (!facts) showNotice("This font cannot be read.");
  else showNotice(facts.distanceField ? "This is a distance field, shown as it is stored." : "");

  part("lint").hidden = !findings.length;
  typedPart("lint-details", HTMLDetailsElement).open =
    !facts || findings.some((finding) => finding.severity !== "note");
  fill(part("lint-counts"), badges(findings, ["error", "warning", "note"]));
  fill(part("findings"), findings.map(findingElement));
}
