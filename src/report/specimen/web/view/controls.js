// A control for each option of a command. The program describes them: see cli/options/controls.c.

/**
 * @typedef {{least: number, most: number, usual: number, step: number}} SliderRange
 * @typedef {{name: string, argument: string, help: string, label: string | null,
 *     kind: "flag" | "choice" | "file" | "characters" | "colour" | "text", choices: string[],
 *     range: SliderRange | null, repeats: boolean, isForOutlines: boolean,
 *     group: string, format: string | null,
 *     formats: Record<string, {title: string, usage: string}> | null}} Control
 *     Only the common ones have a `label`. One with a `format` is for that alone.
 * @typedef {{element: HTMLElement, show: (value: string) => void}} Aid
 *     An easier way than typing to give a value.
 * @typedef {(value: string) => void} Setter
 */

/** @type {Record<string, string | undefined>} */
const PLACEHOLDERS = { characters: "or codes, like U+20AC", colour: "like FF8800" };

/**
 * @param {Control} control
 * @param {SliderRange} range
 * @param {Setter} set
 * @returns {Aid}
 */
function sliderAid({ label, argument }, { least, most, usual, step }, set) {
  const element = Object.assign(make("input", ""), { type: "range", min: least, max: most, step });
  element.setAttribute("aria-label", `${label} slider`);
  element.oninput = () => {
    const { value } = element;
    if (element.valueAsNumber === usual) set("");
    else set(argument.startsWith("DX,DY") ? `${value},${value}` : value);
  };
  return { element, show: (value) => setValue(element, `${parseFloat(value || `${usual}`)}`) };
}

/**
 * @param {Control} control
 * @param {Setter} set
 * @returns {Aid}
 */
function colourAid({ name, label }, set) {
  const element = Object.assign(make("input", ""), { type: "color" });
  element.setAttribute("aria-label", `Pick ${label ?? name}`);
  element.oninput = () => set(element.value.slice(1).toUpperCase());
  /** @param {string} value */
  const show = (value) => {
    element.classList.toggle("unset", !value);
    setValue(element, `#${/[\da-f]{6}/.exec(value.toLowerCase())?.[0] ?? "808080"}`);
  };
  return { element, show };
}

/**
 * @param {Control} control
 * @param {Setter} set
 * @returns {Aid}
 */
function setsAid({ choices, kind }, set) {
  const between = kind === "characters" ? "," : " ";
  /** @type {string[]} */
  let parts = [];
  const buttons = choices.map((name) =>
    makeButton(name, () => {
      const wanted = parts.includes(name) ? parts.filter((p) => p !== name) : [...parts, name];
      set(wanted.join(between));
    }),
  );
  /** @param {string} value */
  const show = (value) => {
    parts = value.match(/[^\s,]+/g) ?? [];
    buttons.forEach((it, i) => it.setAttribute("aria-pressed", `${parts.includes(choices[i])}`));
  };
  return { element: make("span", "chips", ...buttons), show };
}

class OptionsForm {
  /**
   * @param {Program} program
   * @param {() => void} onChange
   */
  constructor(program, onChange) {
    this.program = program;
    this.onChange = onChange;
    /** @type {Control[]} */
    this.controls = [];
    /** @type {Map<string, string>} What the user gave. It goes with them from font to font. */
    this.values = new Map();
    /** @type {Record<string, string | undefined>} For the options that must have a value. */
    this.defaults = {};
    /** @type {Files} Those that were picked for options. */
    this.files = new Map();
    /** @type {(() => void)[]} */
    this.refreshers = [];
    part("clear-options").addEventListener("click", () => {
      this.values.clear();
      this.changed();
    });
  }

  /**
   * @param {Control[]} controls
   * @param {Record<string, string | undefined>} defaults
   */
  show(controls, defaults) {
    this.controls = controls;
    this.defaults = defaults;
    this.refreshers = [];
    for (const { name, kind, choices } of controls) {
      if (kind === "choice" && !choices.includes(this.value(name))) this.values.delete(name);
    }
    /** @param {Control[]} some */
    const rows = (some) => some.map((control) => this.makeRow(control));
    const others = grouped(
      controls.filter(({ label }) => !label),
      ({ group }) => group,
    );
    fill(part("common-options"), rows(controls.filter(({ label }) => label)));
    fill(
      part("other-options"),
      [...others].flatMap(([title, group]) => [make("h4", "", title), ...rows(group)]),
    );
    this.refresh();
  }

  /** @param {string} name */
  value(name) {
    return this.values.get(name) ?? this.defaults[name] ?? "";
  }

  get isUntouched() {
    return !this.controls.some(({ name }) => this.values.has(name));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    if (value) this.values.set(name, value);
    else this.values.delete(name);
    this.changed();
  }

  refresh() {
    this.refreshers.forEach((refresh) => refresh());
    typedPart("clear-options", HTMLButtonElement).disabled = this.isUntouched;
  }

  changed() {
    this.refresh();
    this.onChange();
  }

  /** @param {Control} control */
  suits({ format }) {
    return !format || format === this.value("to");
  }

  /** As on the command line. */
  words(controls = this.controls) {
    return controls.flatMap((control) => {
      const { name, kind, repeats } = control;
      const value = this.value(name).trim();
      if (!value || !this.suits(control)) return [];
      if (kind === "flag") return [`--${name}`];
      const values = repeats && kind === "text" ? value.split(/\s+/) : [value];
      return values.flatMap((one) => [`--${name}`, one]);
    });
  }

  /** @param {string} word Like `--size`. */
  controlOf(word) {
    return this.controls.find(({ name }) => word === `--${name}`);
  }

  /** @param {Remedy} remedy */
  apply({ action, arguments: words, asks }) {
    for (const { name, kind } of this.controls) {
      const given = words.flatMap((word, i) => (word === `--${name}` ? [words[i + 1]] : []));
      if (!given.length) continue;
      if (action === "drop") this.values.delete(name);
      else if (kind === "flag") this.values.set(name, "on");
      else this.values.set(name, given.join(kind === "characters" ? "," : " "));
    }
    this.changed();
    const asked = document.getElementById(`option${asks[0]?.slice(1)}`);
    asked?.closest("details")?.setAttribute("open", "");
    asked?.focus();
  }

  /** @param {Control} control */
  makeField({ name, kind, choices, argument, range, formats }) {
    const usual = this.defaults[name];
    if (kind === "choice") {
      const items = choices.map((choice) => new Option(formats?.[choice].title ?? choice, choice));
      const menu = make("select", "", ...items);
      if (!usual) menu.prepend(new Option("default", ""));
      menu.oninput = () => this.set(name, menu.value);
      this.refreshers.push(() => setValue(menu, this.value(name)));
      return menu;
    }
    const input = make("input", "");
    if (kind === "flag") {
      input.type = "checkbox";
      input.onchange = () => this.set(name, input.checked ? "on" : "");
      this.refreshers.push(() => Object.assign(input, { checked: this.values.has(name) }));
      return input;
    }
    const hint = PLACEHOLDERS[kind] ?? (choices.length ? "or a number" : argument);
    const placeholder = usual ?? `${range?.usual ?? hint}`;
    Object.assign(input, { type: "text", placeholder, spellcheck: false, autocomplete: "off" });
    if (kind === "file") input.setAttribute("list", "known-fonts");
    input.oninput = () => this.set(name, input.value);
    this.refreshers.push(() => setValue(input, this.values.get(name) ?? ""));
    return input;
  }

  /**
   * Of a font in several files, the smallest is the one that names the others.
   * @param {Setter} set
   */
  pickFor(set) {
    pickFiles("files", (files) => {
      const userFiles = this.program.files;
      const isInTheWay = [...files.keys()].some((name) => userFiles.has(name));
      const picked = movedTo(files, isInTheWay ? `${freeFolder(userFiles, "other")}/` : "");
      this.files = new Map([...this.files, ...picked]);
      const sizes = Array.from(picked, ([name, file]) => ({ name, size: new Blob([file]).size }));
      set(sizes.sort((a, b) => a.size - b.size)[0].name);
    });
  }

  /**
   * @param {Control} control
   * @returns {Aid | null}
   */
  makeAid(control) {
    /** @type {Setter} */
    const set = (value) => this.set(control.name, value);
    if (control.range) {
      const usual = Number(this.defaults[control.name] ?? control.range.usual);
      return sliderAid(control, { ...control.range, usual }, set);
    }
    if (control.kind === "colour") return colourAid(control, set);
    if (control.kind !== "choice" && control.choices.length) return setsAid(control, set);
    if (control.kind !== "file") return null;
    return { element: makeButton("Choose…", () => this.pickFor(set)), show: () => {} };
  }

  /** @param {Control} control */
  makeRow(control) {
    const { name, label, help, kind } = control;
    const field = Object.assign(this.makeField(control), { id: `option-${name}`, title: help });
    const title = Object.assign(make("label", "", label ?? `--${name}`), { htmlFor: field.id });
    const row = make("div", `option for-${kind}`, title, field);
    const aid = this.makeAid(control);
    if (aid) {
      field.before(aid.element);
      this.refreshers.push(() => aid.show(this.value(name)));
    }
    this.refreshers.push(() => Object.assign(row, { hidden: !this.suits(control) }));
    if (!label) row.append(make("small", "", help));
    return row;
  }
}
