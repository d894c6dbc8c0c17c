// What lint finds.

/** @typedef {{open: boolean, scroll: number}} FindingsView */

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

/** @returns {FindingsView} */
function findingsView() {
  const { open } = typedPart("lint-details", HTMLDetailsElement);
  return { open, scroll: part("findings").scrollTop };
}

/**
 * @param {Finding[]} findings
 * @param {FindingsView | null} view
 */
function showFindings(findings, view) {
  part("lint").hidden = !findings.length;
  typedPart("lint-details", HTMLDetailsElement).open =
    view?.open ?? findings.some((finding) => finding.severity !== "note");
  fill(part("lint-counts"), badges(findings, ["error", "warning", "note"]));
  fill(part("findings"), findings.map(findingElement));
  part("findings").scrollTop = view?.scroll ?? 0;
}
