// The specimen page with the program behind it. It lists the files that the user gives it.

/** @typedef {{at: Place, message: string}} Lack A finding that a file is missing. */

/** @param {Specimen} specimen */
const isToImport = ({ facts, game, isUnreadable }) => !facts && !game && !isUnreadable;

/**
 * Where a font looks for a file of this name; null if the finding is about another.
 * @param {string} name
 * @param {Lack} lack
 */
function wantedPath(name, { at, message }) {
  const wanted = /'(.*?)'(?!\w)/.exec(message)?.[1].replaceAll("\\", "/") ?? "";
  if (folded(fileName(wanted)) !== folded(name)) return null;
  const path = new URL(
    wanted.split("/").map(encodeURIComponent).join("/"),
    `file:///${addressOf(at.file).slice(1)}`,
  );
  return decodeURIComponent(path.pathname).slice(1);
}

class Studio {
  constructor() {
    this.page = new SpecimenPage();
    this.program = new Program();
    /** @type {Record<string, Control[]>} By command. */
    this.controls = {};
    this.inputs = new Inputs(this.program);
    this.hasSample = false;
    /** @type {Specimen | null} */
    this.shown = null;
    /** @type {Remedy | null} For the font that is about to open. */
    this.pendingRemedy = null;
    /** @type {Workshop} */
    this.workshop = new Workshop(this);
    /** @type {Mending} */
    this.mending = new Mending(this);
    this.screens = new Screens(this.program, (place) => this.mending.editButton(place));
    this.sheet = new SheetEditor(this.program, () => this.workshop.update());
    this.page.offers = (finding) => this.mending.offers(finding);
    this.page.onShow = (specimen, font) => this.show(specimen, font);
    this.page.clear();
    this.listen();
    this.loadControls().catch(() => {}); // It is tried again for the first files.
  }

  async loadControls() {
    if (this.controls.convert) return;
    const { out, err } = await this.program.run(["completions", "json"]);
    if (!out) throw new Error(err);
    this.controls = JSON.parse(out);
  }

  listen() {
    part("pick-files").onclick = () => pickFiles("files", (files) => this.add(files));
    part("pick-folder").onclick = () => pickFiles("folder", (files) => this.add(files));
    part("try-sample").onclick = () => working(() => this.addSample());
    part("add").onclick = () => this.showStart(!document.body.classList.contains("starting"));
    part("start-over").onclick = () => location.replace(location.pathname);
    part("licences").onclick = async () =>
      showDialog("Licences", await embedded("licences").text());
    part("close-dialog").onclick = () => typedPart("dialog", HTMLDialogElement).close();
    const encoding = typedPart("encoding", HTMLSelectElement);
    encoding.oninput = () => {
      this.program.encoding = encoding.value;
      this.inputs.repack();
      working(() => this.list());
    };
    acceptDrops((files) => this.add(files));
    this.showStart(true);
  }

  /** @param {boolean} isShown */
  showStart(isShown) {
    const isEmpty = !this.page.specimens.length;
    document.body.classList.toggle("starting", isShown);
    part("add").hidden = part("start-over").hidden = isEmpty;
    part("try-sample").hidden = !isEmpty;
    part("add").textContent = isShown ? "Cancel" : "Add…";
  }

  async addSample() {
    /** @type {Files} */
    const files = new Map();
    for (const { id } of document.querySelectorAll("[id^='packed-sample/']")) {
      files.set(fileName(id), await embedded(id.replace("packed-", "")).blob());
    }
    await this.add(files);
    this.hasSample = true;
  }

  /**
   * A file that a font lacks goes where the font looks for it.
   * @param {Files} files
   * @param {Lack | null} asked The files were picked for this.
   */
  placed(files, asked) {
    const findings = this.page.specimens.flatMap((specimen) => specimen.findings);
    const lacks = asked ? [asked] : findings.filter(({ rule }) => rule === "missing-file");
    /** @type {Files} */
    const placed = new Map();
    for (const [name, content] of files) {
      const wanted = lacks.map((lack) => wantedPath(name, lack)).find((path) => path);
      placed.set(wanted ?? folderOf(asked?.at.file ?? "") + name, content);
      if (wanted) this.inputs.parts.add(wanted);
      if (files.size === 1 && !wanted && !asked) this.inputs.loners.add(name);
    }
    return placed;
  }

  /**
   * If the files cannot be listed, the page stays as it was.
   * @param {Files} given
   * @param {Lack | null} asked
   */
  add(given, asked = null) {
    return working(async () => {
      if (!given.size) throw new Error("There is no file in it.");
      const files = asked ? given : await this.inputs.gathered(given);
      const placed = this.placed(files, asked);
      await this.inputs.unpack([...placed.keys()].filter((path) => path.includes("/")));
      const old = this.program.files;
      // A folder or ZIP that comes again takes the place of the earlier one.
      const renewed = new Set(Array.from(files.keys(), rootOf).filter((root) => !asked && root));
      const kept = [...old].filter(([path]) => !this.hasSample && !renewed.has(rootOf(path)));
      this.program.files = new Map([...kept, ...placed]);
      this.inputs.forget(renewed);
      await this.list(placed).catch((error) => {
        this.program.files = old;
        this.inputs.forget(renewed);
        throw error;
      });
      this.hasSample = false;
      this.mending.forget([...old.keys()].filter((path) => renewed.has(rootOf(path))));
      this.mending.show();
    });
  }

  /** @param {Files} added The first font among them is opened. */
  async list(added = new Map()) {
    await this.loadControls();
    const { specimens, findings } = await this.inputs.list();
    this.showRemarks(findings);
    const paths = specimens.filter(({ facts }) => facts).map(({ path }) => new Option(path));
    fill(part("known-fonts"), paths);
    this.goToFirst(specimens, added);
    document.body.classList.remove("starting");
    this.page.load(specimens);
    this.showStart(false);
    if (added.size) part("font").focus({ preventScroll: true });
    this.mending.show();
  }

  /** @param {Finding[]} findings Those about no single font or game, such as a ZIP's. */
  showRemarks(findings) {
    const isAsked = findings.some(({ remedies }) =>
      remedies.some(({ asks }) => asks.includes("--encoding")),
    );
    part("encoding-choice").hidden = !isAsked && !typedPart("encoding", HTMLSelectElement).value;
    part("remarks").hidden = !findings.length;
    fill(part("remark-counts"), badges(findings, SEVERITIES));
    fill(
      part("remark-list"),
      findingElements(findings, () => []),
    );
  }

  /**
   * A name in the address can change with the list, so it is written anew.
   * @param {Specimen[]} specimens
   * @param {Files} added
   */
  goToFirst(specimens, added) {
    const roots = new Set(Array.from(added.keys(), rootOf));
    const fresh = specimens.filter(({ path }) => roots.has(rootOf(path)));
    const same = specimens.find(({ path }) => path === this.shown?.path);
    const next = same && (!fresh.length || fresh.includes(same)) ? same : fresh.at(0);
    const showsList = next === specimens[0] && isPhone() && fresh.length > 1;
    const visit = next === same ? history.state : null;
    history.replaceState(visit, "", next && !showsList ? addressOf(next.key) : "#");
  }

  /**
   * @param {Specimen} font
   * @param {Remedy} remedy
   */
  openWith(font, remedy) {
    if (font === this.shown) {
      this.workshop.form.apply(remedy);
      return;
    }
    this.pendingRemedy = remedy;
    location.hash = addressOf(font.key);
  }

  /**
   * @param {Specimen | null} specimen
   * @param {PackedFont | null} original
   */
  show(specimen, original) {
    this.shown = specimen;
    const sheet = specimen && isToImport(specimen) ? this.sheet : null;
    if (specimen && sheet) showHead(specimen.name, "", []);
    this.sheet.open(sheet && specimen?.path);
    this.workshop.open(specimen && (original || sheet) ? { specimen, original, sheet } : null);
    this.screens.open(specimen?.game ? specimen : null);
    if (this.pendingRemedy) this.workshop.form.apply(this.pendingRemedy);
    this.pendingRemedy = null;
  }
}

new Studio();
