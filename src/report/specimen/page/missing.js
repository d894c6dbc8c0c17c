// What a font lacks of the user's text: the list to copy, and the marks on the drawn text.

/** The marks reach this far right of and below the text, in the font's pixels. */
const MARK_MARGIN = 2;

/**
 * Selects an element's text, and copies it. Unlike navigator.clipboard, this works on any server.
 * @param {HTMLElement} element
 */
function copyTextOf(element) {
  getSelection()?.selectAllChildren(element);
  document.execCommand("copy");
}

/**
 * @param {Bank} bank
 * @param {string} text
 */
function showMissing(bank, text) {
  const missing = bank.cover.missing(codesIn(text));
  const made = missing.filter((code) => bank.font.made?.has(code));
  const count = `${counted(missing.length, "character")} missing`;
  part("missing").hidden = !missing.length;
  part("missing-count").textContent = made.length ? `${count}; --fill makes ${made.length}` : count;
  part("missing-characters").textContent = missing.map((c) => String.fromCodePoint(c)).join("");
  const codes = missing.map((code, i) => `U+${hex(code)}${i + 1 < missing.length ? "," : ""}`);
  fill(
    part("missing-codes"),
    codes.map((code) => make("span", "", code, make("wbr", ""))),
  );
}

/**
 * Tints the place of each missing character, and underlines each made one. They have a canvas of
 * their own, so that the text's stays exact.
 * @param {Bank} bank
 * @param {Step[]} steps
 * @param {Box} box
 * @param {number} scale
 */
function drawMarks(bank, steps, box, scale) {
  const canvas = typedPart("marks", HTMLCanvasElement);
  const marked = steps.filter(({ code }) => !bank.cover.has(code));
  const size = { ...box, width: box.width + MARK_MARGIN, height: box.height + MARK_MARGIN };
  const context = paint(canvas, marked.length ? drawStamps([], size) : null, scale).getContext(
    "2d",
  );
  if (!context || canvas.hidden) return;
  const style = getComputedStyle(canvas);
  const height = Math.max(bank.font.facts.lineAdvance, 1);
  for (const { pen, top, advance, isMade } of marked) {
    const [x, y, width] = [pen - box.x, top - box.y, Math.max(advance - 1, 1)];
    context.fillStyle = style.getPropertyValue(isMade ? "--made" : "--error");
    context.globalAlpha = 1;
    context.fillRect(x, y + height, width, 1);
    context.globalAlpha = 0.3;
    if (!isMade) context.fillRect(x, y, width, height);
  }
}
