// Which element or slot of a game draws with which font.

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
 * @param {Game} game
 * @param {Specimen[]} specimens
 */
function showGameUses({ uses }, specimens) {
  const byPath = fontsByPath(specimens);
  const byFont = grouped(uses, (use) => use.font || use.fontName);
  part("uses-title").textContent = "Its fonts";
  showUses(
    ["Font", "Used by"],
    Array.from(byFont, ([path, group]) => {
      const font = byPath.get(path);
      return [
        font ? linkTo(font) : `${group[0].fontName} (not on this page)`,
        usersIn(group).join(", ") || "Only loaded",
      ];
    }),
  );
}
