// Shows a drawn text, at a zoom that suits it.

const MOST_FITTING_ZOOM = 6;
/** The room for a text whose zoom suits itself, in the screen's pixels. */
const FITTING_ROOM = { margin: 48, line: 96, height: 220 };

/** The stage's colour, as R, G, B, A. */
function groundColour() {
  const channels = getComputedStyle(part("stage")).backgroundColor.match(/\d+/g) ?? [];
  return [...channels.slice(0, 3).map(Number), 255];
}

/**
 * @param {Size} box
 * @param {number} lines
 */
function fittingZoom(box, lines) {
  const width = part("stage").clientWidth - FITTING_ROOM.margin;
  const height = Math.min(lines * FITTING_ROOM.line, FITTING_ROOM.height);
  return clamp(Math.floor(Math.min(width / box.width, height / box.height)), 1, MOST_FITTING_ZOOM);
}
