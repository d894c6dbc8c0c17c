// What is to be imported: a folder of letters, a group of sprites, or a picture. That has a box round
// each letter that the program found, and boxes can be mended.

/**
 * @typedef {{box: number[], row: number, character: string | null, doubtful?: boolean}} LetterBox
 *     Its `box` is x, y, width and height.
 * @typedef {Size & {boxes: LetterBox[]}} SheetSurvey
 */

/** The sheet gives these itself. */
const SHEET_OPTIONS = ["chars", "chars-from", "boxes", "group"];
const BOXES_FILE = "boxes.json";
const BOX_FIELDS = ["box-x", "box-y", "box-width", "box-height"];

/** @param {number[]} box */
const middleOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: number[], point: number[]) => boolean} */
const boxHolds = ([left, top, width, height], [x, y]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** @type {(a: number[], b: number[]) => number[]} */
function boxRound([ax, ay, aWidth, aHeight], [bx, by, bWidth, bHeight]) {
  const [x, y] = [Math.min(ax, bx), Math.min(ay, by)];
  return [x, y, Math.max(ax + aWidth, bx + bWidth) - x, Math.max(ay + aHeight, by + bHeight) - y];
}

/**
 * The program reads more kinds of picture than a browser does. It draws one as a font's only letter.
 * @param {Program} program
 * @param {string} path
 * @param {Size} size
 */
async function decodedByProgram(program, path, { width, height }) {
  const cutting = [`--cell=${width}x${height}`, "--chars=A", ANY_FORMAT, "-o", "fntc-sheet"];
  const { report, written } = await program.ask(["import", asOperand(path), ...cutting]);
  const font = report?.fonts[0]?.outputs[0]?.path;
  const drawing = ["render", font, "A", "-o", "fntc-sheet.png"];
  const drawn = font && (await program.run(drawing, { extra: written }));
  return drawn?.written.size ? imageOf(drawn.written.get("fntc-sheet.png")) : null;
}

class SheetEditor {
  /**
   * @param {Program} program
   * @param {() => void} onChange
   */
  constructor(program, onChange) {
    this.program = program;
    this.group = typedPart("sheet-group", HTMLInputElement);
    this.onChange = onChange;
    this.characters = typedPart("sheet-characters", HTMLTextAreaElement);
    this.canvas = typedPart("sheet-picture", HTMLCanvasElement);
    this.path = "";
    /** @type {Content | undefined} None for a folder. */
    this.content = undefined;
    /** @type {LetterBox[]} In reading order. */
    this.boxes = [];
    /** From then on the boxes are the user's, and the program only cuts them out. */
    this.isMended = false;
    this.current = 0;
    this.scale = 1;
    this.listen();
  }

  listen() {
    this.characters.oninput = () => (this.isMended ? this.mend(this.boxes) : this.onChange());
    this.group.oninput = () => this.onChange();
    part("boxes").onpointerdown = (event) => this.startDrag(event);
    part("boxes").onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (event.key === "Delete") this.replace(1, []);
      else if (step) this.select(this.current + step);
      else return;
      event.preventDefault();
      part("boxes").querySelectorAll("button")[this.current]?.focus();
    };
    for (const id of BOX_FIELDS) {
      part(id).onchange = () =>
        this.replace(1, [
          BOX_FIELDS.map((field) => Number(typedPart(field, HTMLInputElement).value)),
        ]);
    }
    part("remove-box").onclick = () => this.replace(1, []);
    part("split-box").onclick = () => {
      const [x, y, width, height] = this.boxes[this.current].box;
      const half = Math.ceil(width / 2);
      if (half < width) {
        this.replace(1, [
          [x, y, half, height],
          [x + half, y, width - half, height],
        ]);
      }
    };
    part("join-box").onclick = () => {
      const [one, next] = this.boxes.slice(this.current);
      if (next?.row === one.row) this.replace(2, [boxRound(one.box, next.box)]);
    };
    part("find-again").onclick = () => {
      this.isMended = false;
      this.onChange();
    };
    part("save-boxes").onclick = () => this.files().forEach((bytes, name) => download(name, bytes));
  }

  /** @param {string | null | undefined} path None to hide the sheet. */
  open(path) {
    const content = path ? this.program.files.get(path) : undefined;
    part("import").hidden = !content;
    if (!path || (path === this.path && content === this.content)) return;
    [this.path, this.content, this.isMended, this.boxes] = [path, content, false, []];
    this.group.value = "";
    // The program's first answer tells which of the two it is.
    part("picture-import").hidden = part("sprites-import").hidden = true;
  }

  get isBlank() {
    return !this.characters.value.trim();
  }

  get awaitsCharacters() {
    return this.isBlank && this.boxes.length > 0;
  }

  words() {
    if (!this.content) return [];
    if (this.isMended) return ["--boxes", BOXES_FILE];
    const group = this.group.value ? ["--group", this.group.value] : [];
    return this.isBlank ? group : [...group, "--chars", this.characters.value];
  }

  /** @returns {Files} */
  files() {
    const json = new TextEncoder().encode(JSON.stringify({ boxes: this.boxes }));
    return new Map(this.isMended ? [[BOXES_FILE, json]] : []);
  }

  /**
   * @param {SheetSurvey | null} survey
   * @param {Diagnostic[]} diagnostics
   */
  async showFound(survey, diagnostics) {
    const asked = diagnostics.flatMap(({ remedies }) => remedies.flatMap(({ asks }) => asks));
    if (asked.includes("--group")) part("sprites-import").hidden = false;
    if (survey && part("picture-import").hidden) await this.showPicture(survey);
    if (!this.isMended) this.boxes = survey?.boxes ?? [];
    this.showBoxes();
  }

  /** @param {Size} size */
  async showPicture(size) {
    const { path, content } = this;
    if (!content) return;
    const image = await imageOf(content).catch(() => decodedByProgram(this.program, path, size));
    if (content !== this.content) return;
    part("picture-import").hidden = false;
    const room = part("sheet-stage").clientWidth - FITTING_ROOM.margin;
    this.scale = sharpScale(clamp(Math.floor(room / size.width), 2, MOST_FITTING_ZOOM));
    paint(this.canvas, { image, scale: this.scale });
  }

  /**
   * Each line of the characters goes to a row of the boxes.
   * @param {LetterBox[]} boxes
   */
  mend(boxes) {
    const sorted = [...boxes].sort((a, b) => a.row - b.row || a.box[0] - b.box[0]);
    const lines = this.characters.value.split("\n").map((line) => line.match(/\S/gu) ?? []);
    const typed = lines.filter((line) => line.length);
    const rows = [...grouped(sorted, ({ row }) => `${row}`).values()];
    this.boxes = rows.flatMap((row, y) =>
      row.map(({ box }, x) => ({ box, row: y, character: typed[y]?.[x] ?? null })),
    );
    this.isMended = true;
    this.showBoxes();
    this.onChange();
  }

  /**
   * @param {number} count From the current box on.
   * @param {number[][]} boxes
   */
  replace(count, boxes) {
    const all = [...this.boxes];
    all.splice(this.current, count, ...boxes.map((box) => ({ ...all[this.current], box })));
    this.mend(all);
  }

  /**
   * A drawn box takes the place of those that it covers, in the row of the nearest.
   * @param {number[]} box
   */
  addDrawn(box) {
    /** @param {LetterBox} other */
    const distance = (other) => Math.abs(middleOf(other.box)[1] - middleOf(box)[1]);
    const nearest = [...this.boxes].sort((a, b) => distance(a) - distance(b)).at(0);
    const others = this.boxes.filter((other) => !boxHolds(box, middleOf(other.box)));
    this.mend([...others, { box, row: nearest?.row ?? 0, character: null }]);
    this.select(this.boxes.findIndex((other) => other.box === box));
  }

  /** @param {PointerEvent} down */
  startDrag(down) {
    const LEAST_DRAG = 6;
    if (down.button || down.pointerType === "touch") return;
    const outline = make("span", "drawing");
    /** @param {PointerEvent} event */
    const pixelAt = ({ clientX, clientY }) => {
      const { left, top } = part("boxes").getBoundingClientRect();
      const x = clamp(Math.floor((clientX - left) / this.scale), 0, this.canvas.width - 1);
      return [x, clamp(Math.floor((clientY - top) / this.scale), 0, this.canvas.height - 1), 1, 1];
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LEAST_DRAG) {
        return;
      }
      part("boxes").append(this.placed(outline, boxRound(pixelAt(down), pixelAt(event))));
    };
    /** @param {PointerEvent} event */
    const finish = (event) => {
      removeEventListener("pointermove", follow);
      if (outline.isConnected) this.addDrawn(boxRound(pixelAt(down), pixelAt(event)));
    };
    addEventListener("pointermove", follow);
    addEventListener("pointerup", finish, { once: true });
  }

  /**
   * @param {HTMLElement} element
   * @param {number[]} box
   */
  placed(element, box) {
    const [left, top, width, height] = box.map((length) => `${length * this.scale}px`);
    Object.assign(element.style, { left, top, width, height });
    return element;
  }

  showBoxes() {
    const buttons = this.boxes.map(({ box, character, doubtful }, index) => {
      const button = make("button", "", make("span", "", character ?? ""));
      button.classList.toggle("wrong", !this.isBlank && (!character || doubtful === true));
      button.setAttribute("aria-label", `Box ${index + 1}: ${character ?? "no character"}`);
      button.onclick = () => this.select(index);
      return this.placed(button, box);
    });
    fill(part("boxes"), buttons);
    const rows = [...grouped(this.boxes, ({ row }) => `${row}`).values()].map((row) => row.length);
    part("boxes-count").textContent = rows.length ? `Boxes in each row: ${rows.join(", ")}.` : "";
    part("box-editor").hidden = part("boxes-hint").hidden = !this.boxes.length;
    part("find-again").hidden = part("save-boxes").hidden = !this.isMended;
    this.select(this.current);
  }

  /** @param {number} index */
  select(index) {
    this.current = clamp(index, 0, this.boxes.length - 1);
    part("boxes")
      .querySelectorAll("button")
      .forEach((button, i) => Object.assign(button, { tabIndex: i === this.current ? 0 : -1 }));
    const box = this.boxes.at(this.current)?.box ?? [];
    box.forEach((length, i) => setValue(typedPart(BOX_FIELDS[i], HTMLInputElement), `${length}`));
  }
}
