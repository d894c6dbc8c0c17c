// What a font lacks of the user's text: the list to copy, and the marks on the drawn text.

/** For a character that takes no room. */
const NARROWEST_MARK = 3;

/** @param {number[]} codes */
const codesSpec = (codes) => codes.map((code) => `U+${hex(code)}`).join(",");

/**
 * @param {number} code
 * @param {string | undefined} name
 */
function missingCell(code, name) {
  const character = String.fromCodePoint(code);
  const shown = /\p{M}/u.test(character) ? `◌${character}` : visibleCharacter(code);
  const cell = make("li", "", make("b", "", shown), make("code", "", `U+${hex(code)}`));
  if (name) cell.append(make("span", "", name.toLowerCase()));
  return cell;
}

/**
 * Returns the codes.
 * @param {Bank} bank
 * @param {string} text
 */
function showMissing(bank, text) {
  const missing = bank.cover.missing(codesIn(text));
  const made = missing.filter((code) => bank.font.made?.has(code));
  const count = `${counted(missing.length, "character")} missing`;
  part("missing").hidden = !missing.length;
  part("missing-count").textContent = made.length ? `${count}; --fill makes ${made.length}` : count;
  fill(
    part("missing-characters"),
    missing.map((code) => missingCell(code, bank.font.characterNames[code])),
  );
  return missing;
}

/**
 * Tints the place of each missing character, and underlines each made one. They have a canvas of
 * their own, so that the text's stays exact.
 * @param {HTMLCanvasElement} canvas
 * @param {Bank} bank
 * @param {Pick<Drawing, "steps" | "box" | "zoom">} drawing
 * @param {boolean} withMade
 */
function drawMarks(canvas, bank, { steps, box, zoom }, withMade) {
  const marked = steps
    .map((step) => ({ ...step, method: bank.find(step.code, withMade)?.method }))
    .filter(({ code, method }) => method || !bank.cover.has(code));
  const size = { width: box.width + NARROWEST_MARK, height: box.height + 1 };
  const image = marked.length && fitsCanvas(size) ? new ImageData(size.width, size.height) : null;
  const context = paint(canvas, { image, scale: zoom }).getContext("2d");
  if (!context || !image) return;
  const style = getComputedStyle(document.body);
  const height = Math.max(bank.font.facts.lineAdvance, 1);
  for (const { pen: x, top: y, advance, method } of marked) {
    const width = Math.max(advance - 1, NARROWEST_MARK);
    const madeTone = method === "doubtful" ? "--warning" : "--made";
    context.fillStyle = style.getPropertyValue(method ? madeTone : "--error");
    context.globalAlpha = 1;
    context.fillRect(x, y + height, width, 1);
    context.globalAlpha = 0.3;
    if (!method) context.fillRect(x, y, width, height);
  }
}
