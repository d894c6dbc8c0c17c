// What the parts of the page share. Text goes in as text nodes only, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function typedPart(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page lacks #${id}`);
}

/** @param {string} id */
const part = (id) => typedPart(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * As replaceChildren, for more children than a call can take.
 * @param {Element} parent
 * @param {Node[]} children
 */
function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

/**
 * @param {Element} list
 * @param {[string, string | number][]} terms Those without a value are left out.
 */
function fillTerms(list, terms) {
  const given = terms.filter(([, value]) => value !== "");
  fill(
    list,
    given.map(([term, value]) => make("div", "", make("dt", "", term), make("dd", "", `${value}`))),
  );
}

/**
 * Leaves a box that has the value alone, and so its caret and what can be undone.
 * @param {{value: string}} box
 * @param {string} value
 */
function setValue(box, value) {
  if (box.value !== value) box.value = value;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
function grouped(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/**
 * Makes a button copy a text, and say so. Unlike navigator.clipboard, this works on any server.
 * @param {HTMLElement} button
 * @param {() => string} text
 */
function copyOnClick(button, text) {
  const SAID_FOR_MS = 2000;
  const label = button.textContent;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text());
    event.preventDefault();
    button.textContent = "Copied";
    setTimeout(() => button.replaceChildren(label ?? ""), SAID_FOR_MS);
  };
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", () => {
    document.addEventListener("copy", supply);
    document.execCommand("copy");
    document.removeEventListener("copy", supply);
  });
}

/**
 * However often the result is called while the job runs, the job runs only once more.
 * @param {() => Promise<void>} job
 */
function coalesced(job) {
  let isDue = false;
  /** @type {Promise<void> | null} */
  let running = null;
  const run = async () => {
    try {
      while (isDue) {
        isDue = false;
        await job();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    isDue = true;
    running ??= run();
    return running;
  };
}

/**
 * @param {Element} element Is marked as busy until the job is over.
 * @param {() => Promise<void>} job
 */
async function busyWith(element, job) {
  element.setAttribute("aria-busy", "true");
  await job().finally(() => element.setAttribute("aria-busy", "false"));
}

/** narrow.css has the same width. */
const isPhone = () => matchMedia("(max-width: 720px)").matches;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {string} character */
const codeOf = (character) => character.codePointAt(0) ?? 0;

/**
 * Each once, in rising order.
 * @param {string} text
 */
const codesIn = (text) => Array.from(new Set(text), codeOf).sort((a, b) => a - b);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} code */
const hex = (code) => code.toString(16).toUpperCase().padStart(4, "0");

/**
 * The character itself, or "" if it cannot be seen alone.
 * @param {number} code
 */
const visibleCharacter = (code) => String.fromCodePoint(code).replace(/[\p{C}\p{Z}\p{M}]/u, "");

/** @param {number} code */
const codeLabel = (code) => `${visibleCharacter(code)} U+${hex(code)}`.trim();

/** Does the work for an element only while it is in or near the view. */
class Watcher {
  /** @param {Element} scroller */
  constructor(scroller) {
    /** @type {Map<Element, (isNear: boolean) => void>} */
    this.actions = new Map();
    this.observer = new IntersectionObserver(
      (changes) => changes.forEach((c) => this.actions.get(c.target)?.(c.isIntersecting)),
      { root: scroller, rootMargin: "300px" },
    );
  }

  /**
   * @param {Element} element
   * @param {(isNear: boolean) => void} action
   */
  watch(element, action) {
    this.actions.set(element, action);
    this.observer.observe(element);
  }

  /** Runs every action again. */
  refresh() {
    this.observer.disconnect();
    for (const element of this.actions.keys()) this.observer.observe(element);
  }

  clear() {
    this.actions.clear();
    this.observer.disconnect();
  }
}
