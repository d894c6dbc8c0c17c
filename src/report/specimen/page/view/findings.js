// What lint finds.

/**
 * @typedef {{open: boolean, scroll: number}} FindingsView
 * @typedef {(finding: Finding) => HTMLElement[]} Offers The buttons that mend a finding.
 */

/** @type {Severity[]} */
const SEVERITIES = ["error", "warning", "note"];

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

/**
 * @param {Finding[]} findings Those of one cause.
 * @param {Offers} offers
 */
function causeElement([first, ...others], offers) {
  const { severity, rule, message, at, related, relatedMessage, help, fixable } = first;
  const head = make("p", "", make("span", "badge", `${severity}: ${rule}`), message);
  const item = make("li", severity, head, ...placeElements(at));
  if (related) item.append(make("p", "aside", relatedMessage), ...placeElements(related));
  if (help) item.append(make("p", "aside", `Help: ${help}${fixable ? " (lint --fix does)" : ""}`));
  item.append(make("p", "buttons", ...offers(first)));
  if (others.length) {
    const summary = make("summary", "", `The same in ${counted(others.length, "more place")}`);
    item.append(make("details", "aside", summary, ...others.flatMap((f) => placeElements(f.at))));
  }
  return item;
}

/**
 * @param {Finding[]} findings
 * @param {Offers} offers
 */
function findingElements(findings, offers) {
  const ranked = SEVERITIES.flatMap((rank) => findings.filter(({ severity }) => severity === rank));
  const causes = grouped(ranked, ({ severity, rule, message }) => severity + rule + message);
  return Array.from(causes.values(), (cause) => causeElement(cause, offers));
}

/** @returns {FindingsView} */
function findingsView() {
  const { open } = typedPart("lint-details", HTMLDetailsElement);
  return { open, scroll: part("findings").scrollTop };
}

/**
 * @param {{findings: Finding[], isUnreadable: boolean}} specimen
 * @param {FindingsView | null} view
 * @param {Offers} offers
 */
function showFindings({ findings, isUnreadable }, view, offers) {
  part("lint").hidden = !findings.length;
  typedPart("lint-details", HTMLDetailsElement).open =
    view?.open ?? (isUnreadable || findings.some((finding) => finding.severity !== "note"));
  fill(part("lint-counts"), badges(findings, SEVERITIES));
  fill(part("findings"), findingElements(findings, offers));
  part("findings").scrollTop = view?.scroll ?? 0;
}
