// A finding's remedies as buttons, and the files that they changed.

/** @param {Remedy} remedy */
function remedyLabel({ action, arguments: words, asks }) {
  const more = asks.length ? ` ${asks.join(" ")}…` : "";
  if (action === "drop") return `Leave out ${words.join(" ")}`;
  if (action === "add") return `${["Use", ...words].join(" ")}${more}`;
  if (words.includes("--fix")) return "Repair";
  if (words[0] === "fill") return "Make the missing letters";
  return words[0] === "convert" ? "Open it with this change" : `Run ${words[0]}`;
}

class Mending {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.program = studio.program;
    /** @type {Map<string, Content | undefined>} What each changed file held before. */
    this.before = new Map();
    this.isSaved = true;
    part("download-changes").onclick = () => working(() => this.download());
    part("undo-changes").onclick = () => working(() => this.undo());
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  /** @param {Finding} finding */
  offers({ rule, remedies, fixable, at, message }) {
    const { form } = this.studio.workshop;
    /** @param {Remedy} remedy */
    const isOfUse = ({ action, arguments: words, asks }) =>
      action === "run"
        ? words[0] === "convert" || !asks.length
        : form.controlOf([...words, ...asks][0]);
    const offered = remedies.filter(isOfUse);
    const path = this.studio.shown?.path || ".";
    /** @type {(command: string, ...options: string[]) => void} */
    const offerToRun = (command, ...options) => {
      if (offered.some((remedy) => remedy.arguments[0] === command)) return;
      offered.unshift({
        action: "run",
        arguments: [command, asOperand(path), ...options],
        asks: [],
      });
    };
    if (fixable) offerToRun("lint", "--fix");
    // The program cannot offer this for a ZIP, but the page can unpack that.
    if (rule === "missing-glyph" && isZip(this.program, rootOf(path))) offerToRun("fill");
    const buttons = offered.map((it) => makeButton(remedyLabel(it), () => this.carryOut(it)));
    if (this.studio.shown?.game && at.line) buttons.push(this.editButton(at));
    if (rule !== "missing-file") return buttons;
    /** @param {Files} files */
    const place = (files) => this.studio.add(files, { at, message });
    return [makeButton("Add the missing file…", () => pickFiles("files", place)), ...buttons];
  }

  /** @param {LinePlace} place */
  editButton(place) {
    const edit = async () => {
      await this.studio.inputs.unpack([place.file]);
      const content = this.program.files.get(place.file);
      if (!content) throw new Error(`${place.file} is not among the files on this page.`);
      editLine(await bytesIn(content), place, (changed) =>
        working(() => this.keep(new Map([[place.file, changed]]))),
      );
    };
    return makeButton("Edit the line…", () => working(edit));
  }

  /** @param {Remedy} remedy */
  carryOut(remedy) {
    const [command, path] = remedy.arguments;
    const font = this.studio.page.specimens.find((specimen) => specimen.path === path);
    if (remedy.action !== "run") this.studio.workshop.form.apply(remedy);
    else if (command === "convert" && font) this.studio.openWith(font, remedy);
    else working(() => this.run(remedy.arguments));
  }

  /**
   * @param {string[]} remedy
   * @param {Files} [extra]
   */
  async run(remedy, extra) {
    const said = await this.studio.inputs.unpack(remedy);
    const words = remedy.includes("--encoding") ? remedy : [...remedy, ...this.program.reading];
    const { out, err, written } = await this.program.run(words, { extra });
    // The program's records for undoing are of no use here.
    await this.keep(new Map([...written].filter(([path]) => !/(^|\/)\.fntc/.test(path))));
    showDialog(commandLine(words), said + out + err);
  }

  /** @param {Files} changed */
  async keep(changed) {
    if (!changed.size) return;
    await this.studio.inputs.unpack([...changed.keys()]);
    for (const path of changed.keys()) {
      if (!this.before.has(path)) this.before.set(path, this.program.files.get(path));
    }
    this.program.files = new Map([...this.program.files, ...changed]);
    this.isSaved = false;
    this.show();
    await this.studio.list();
  }

  async undo() {
    const files = new Map(this.program.files);
    this.before.forEach((content, path) =>
      content ? files.set(path, content) : files.delete(path),
    );
    this.program.files = files;
    this.forget([...this.before.keys()]);
    await this.studio.list();
  }

  /** @param {string[]} paths */
  forget(paths) {
    paths.forEach((path) => this.before.delete(path));
    this.isSaved ||= !this.before.size;
  }

  /** The paths count from the game's folder, if there is one that holds all the changes. */
  changes() {
    const changed = new Map([...this.program.files].filter(([path]) => this.before.has(path)));
    const games = this.studio.page.specimens.filter(({ game }) => game);
    const inGames = games.map(({ path }) => filesIn(changed, `${path}/`));
    return inGames.find(({ size }) => size === changed.size) ?? changed;
  }

  show() {
    const paths = [...this.changes().keys()];
    part("changes").hidden = !paths.length;
    typedPart("encoding", HTMLSelectElement).disabled = paths.length > 0;
    part("changes-count").textContent = `${counted(paths.length, "file")} changed`;
    part("changes-list").textContent = paths.join(", ");
  }

  async download() {
    download("changes.zip", await zipOf(this.changes()));
    this.isSaved = true;
  }
}
