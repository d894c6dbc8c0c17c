// Which element or slot of a game draws with which font.

const ONLY_LOADED = "Loaded, and draws nothing";

/**
 * @param {string[]} titles
 * @param {(Node | string)[][]} rows
 */
function showUses(titles, rows) {
  /** @type {(tag: "th" | "td", cells: (Node | string)[]) => Node} */
  const makeRow = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  fill(part("uses-table"), [makeRow("th", titles), ...rows.map((row) => makeRow("td", row))]);
  part("uses").hidden = !rows.length;
}

/**
 * The labels of what draws with a font, each once.
 * @param {Use[]} uses
 */
const usersIn = (uses) => [
  ...new Set(uses.filter((use) => !use.isListing).map((use) => use.label)),
];

/** @param {Specimen} font */
function showFontUses({ uses }) {
  part("uses-title").textContent = "Used by";
  showUses(
    ["Element or slot", "Where"],
    uses.map(({ label, bank, language, at }) => {
      const details = [label, bank === null ? "" : `bank ${bank}`, language];
      return [details.filter((detail) => detail).join(", "), at];
    }),
  );
}

/**
 * A line for each section, such as [Title Info], with its elements.
 * @param {string[]} labels
 */
function usersElement(labels) {
  const MOST_UNFOLDED = 6;
  /** @param {string} label */
  const sectionOf = (label) => /^\[.*?\] /.exec(label)?.[0] ?? "";
  const lines = Array.from(grouped(labels, sectionOf), ([section, group]) => {
    const elements = group.map((label) => label.slice(section.length)).join(", ");
    return make("p", "", make("b", "", section), elements);
  });
  if (labels.length <= MOST_UNFOLDED) return make("div", "", ...lines);
  return make("details", "", make("summary", "", counted(labels.length, "element")), ...lines);
}

/**
 * @param {Game} game
 * @param {Specimen[]} specimens
 */
function showGameUses({ uses, idle }, specimens) {
  const byPath = fontsByPath(specimens);
  /** @type {(path: string, name: string) => Node | string} */
  const fontCell = (path, name) => {
    const font = byPath.get(path);
    return font ? linkTo(font) : `${name} (not on this page)`;
  };
  const used = Array.from(
    grouped(uses, (use) => use.font || use.fontName),
    ([path, group]) => {
      const labels = usersIn(group);
      return [
        fontCell(path, group[0].fontName),
        labels.length ? usersElement(labels) : ONLY_LOADED,
      ];
    },
  );
  const others = idle.map(({ font, reason }) => [fontCell(font, font), make("p", "aside", reason)]);
  part("uses-title").textContent = "Its fonts";
  showUses(["Font", "Used by"], [...used, ...others]);
}
