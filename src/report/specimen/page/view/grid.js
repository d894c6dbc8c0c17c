// The grid of glyphs. Only the rows near the view exist, so a font may be any size.

/**
 * @typedef {{name: string, start: number, end: number}} Block
 * @typedef {{start: number, end: number, element: HTMLElement}} Strip Some rows of one block.
 */

const TILE = 60;
const TILE_INK = 50;
const COLUMN = 66;
const ROW = 84;
const STRIP_ROWS = 4;

/**
 * @param {Bank} bank
 * @param {number[]} indexes
 */
function blocksOf(bank, indexes) {
  /** @type {Block[]} */
  const blocks = [];
  for (let i = 0; i < indexes.length; i++) {
    const name = bank.unicode(indexes[i]).block;
    const last = blocks.at(-1);
    if (last?.name === name) last.end++;
    else blocks.push({ name, start: i, end: i + 1 });
  }
  return blocks;
}

/**
 * The room that most glyphs need. A few huge ones must not make all the others tiny.
 * @param {Bank} bank
 */
function usualFrame(bank) {
  const boxes = Array.from({ length: bank.count }, (_, i) => bank.box(i)).filter((b) => b.width);
  /** @param {(box: Box) => number} measure */
  const most = (measure) =>
    Int32Array.from(boxes, measure).sort()[Math.floor(boxes.length * 0.95)] ?? 1;
  const top = -most((box) => -box.y);
  return { top, width: most((box) => box.width), height: most((box) => box.y + box.height) - top };
}

/** Its cells are numbered by their position, from 0. */
class GlyphGrid {
  /**
   * @param {Bank} bank
   * @param {number[]} indexes The glyph of each cell.
   * @param {number} current The cell that takes the focus.
   * @param {(character: string) => void} type
   */
  constructor(bank, indexes, current, type) {
    this.bank = bank;
    this.indexes = indexes;
    this.current = current;
    this.type = type;
    this.blocks = blocksOf(bank, indexes);
    this.frame = usualFrame(bank);
    this.watcher = new Watcher(part("font"));
    this.columns = 0;
    /** @type {Strip[]} */
    this.strips = [];

    const grid = part("grid");
    grid.onkeydown = (event) => this.onKey(event);
    grid.onpointerleave = () => this.inspect(this.current);
    const menu = typedPart("blocks", HTMLSelectElement);
    fill(
      menu,
      this.blocks.map(({ name, start }) => new Option(name, `${start}`)),
    );
    menu.hidden = this.blocks.length < 2;
    menu.onchange = () => this.select(Number(menu.value)).scrollIntoView({ block: "center" });
    this.arrange();
  }

  /** @param {number} position */
  inspect(position) {
    inspect(this.bank, this.indexes[position]);
  }

  /** Makes empty strips of the right heights, unless the columns are as they were. */
  arrange() {
    const grid = part("grid");
    const columns = Math.max(Math.floor(grid.clientWidth / COLUMN), 1);
    this.inspect(this.current);
    if (columns === this.columns) return;
    const hadFocus = grid.contains(document.activeElement);
    this.columns = columns;
    this.strips = [];
    this.watcher.clear();
    grid.style.setProperty("--columns", `${columns}`);
    grid.style.setProperty("--row", `${ROW}px`);
    grid.style.setProperty("--tile", `${TILE}px`);
    fill(
      grid,
      this.blocks.flatMap((block) => this.makeBlock(block)),
    );
    const cell = this.select(this.current);
    if (hadFocus) cell.focus({ preventScroll: true });
  }

  /** @param {Block} block */
  makeBlock(block) {
    const count = make("span", "", counted(block.end - block.start, "glyph"));
    /** @type {HTMLElement[]} */
    const elements = [make("h4", "", block.name, count)];
    for (let start = block.start; start < block.end; start += this.columns * STRIP_ROWS) {
      const end = Math.min(start + this.columns * STRIP_ROWS, block.end);
      const strip = { start, end, element: make("div", "rows") };
      strip.element.style.height = `${Math.ceil((end - start) / this.columns) * ROW}px`;
      this.watcher.watch(strip.element, (isNear) => {
        if (isNear) this.populate(strip);
        else if (this.current < start || this.current >= end) strip.element.replaceChildren();
      });
      this.strips.push(strip);
      elements.push(strip.element);
    }
    return elements;
  }

  /** @param {Strip} strip */
  populate({ start, end, element }) {
    if (element.firstChild) return;
    fill(
      element,
      Array.from({ length: end - start }, (_, i) => this.makeCell(start + i)),
    );
  }

  /**
   * Glyphs share one scale and line, as far as each fits its tile.
   * @param {Glyph} glyph
   */
  makeTile(glyph) {
    const { frame } = this;
    const side = Math.max(
      frame.width,
      frame.height,
      (glyph.width * TILE_INK) / TILE,
      (glyph.height * TILE_INK) / TILE,
    );
    const scale = scaleWithin(Math.min(TILE_INK / side, 4));
    const top = TILE / 2 + (glyph.y - frame.top - frame.height / 2) * scale;
    const canvas = paintGlyph(make("canvas", ""), this.bank.font, glyph, scale);
    canvas.style.marginTop = `${Math.floor(clamp(top, 0, TILE - glyph.height * scale))}px`;
    return make("span", "", canvas);
  }

  /** @param {number} position */
  makeCell(position) {
    const index = this.indexes[position];
    const glyph = this.bank.glyph(index);
    const { code, advance, width, height, method } = glyph;
    // Few systems have fonts for the rarer planes.
    const caption = (code <= 0xffff && visibleCharacter(code)) || hex(code);
    const cell = make("button", "glyph", this.makeTile(glyph), caption);
    const name = `${codeLabel(code)} ${this.bank.unicode(index).name}${method ? ", made" : ""}`;
    cell.classList.toggle("made", method !== "");
    cell.classList.toggle("doubtful", method === "doubtful");
    cell.setAttribute("aria-label", `${name}, advance ${advance}, ink ${width} by ${height}`);
    cell.tabIndex = -1;
    cell.onfocus = () => this.select(position);
    // Not pointerenter, which also comes when the keys scroll the grid under a resting pointer.
    cell.onpointermove = () => this.inspect(position);
    cell.onclick = (event) => {
      this.select(position);
      // A press of Enter or Space counts as no clicks.
      if (event.detail % 2 === 0) this.type(String.fromCodePoint(code));
    };
    return cell;
  }

  /**
   * Makes a glyph the grid's one stop for the Tab key, and returns its cell.
   * @param {number} position
   */
  select(position) {
    const strip = this.strips.find(({ end }) => position < end) ?? this.strips[0];
    this.populate(strip);
    const cell = /** @type {HTMLElement} */ (strip.element.children[position - strip.start]);
    part("grid").querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    this.current = position;
    typedPart("blocks", HTMLSelectElement).selectedIndex = this.blockAt(position);
    this.inspect(position);
    return cell;
  }

  /** @param {number} position */
  blockAt(position) {
    return this.blocks.findIndex(({ end }) => position < end);
  }

  /**
   * The glyph in the row above or below, which may be in another block.
   * @param {1 | -1} direction
   */
  inNextRow(direction) {
    const at = this.blockAt(this.current);
    const { start, end } = this.blocks[at];
    const column = (this.current - start) % this.columns;
    const row = this.current - column + direction * this.columns;
    if (row >= start && row < end) return Math.min(row + column, end - 1);
    const next = this.blocks[at + direction];
    if (!next) return this.current;
    const lastRow = next.end - 1 - ((next.end - 1 - next.start) % this.columns);
    return Math.min((direction > 0 ? next.start : lastRow) + column, next.end - 1);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const page = this.columns * STRIP_ROWS;
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: this.current - 1,
      ArrowRight: this.current + 1,
      ArrowUp: this.inNextRow(-1),
      ArrowDown: this.inNextRow(1),
      PageUp: this.current - page,
      PageDown: this.current + page,
      Home: 0,
      End: Infinity,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    this.select(clamp(target, 0, this.indexes.length - 1)).focus();
  }
}
