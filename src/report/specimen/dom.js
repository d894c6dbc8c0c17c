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

/**
 * The nearest scale at which a font's pixel is a whole number of the screen's.
 * @param {number} zoom
 */
const sharpScale = (zoom) => Math.max(Math.round(zoom * devicePixelRatio), 1) / devicePixelRatio;

/**
 * The largest sharp scale up to `room`. What must shrink takes all the room, and is smoothed.
 * @param {number} room
 */
const scaleWithin = (room) =>
  room < 1 ? room : Math.floor(room * devicePixelRatio) / devicePixelRatio || room;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData | null} image
 * @param {number} scale
 */
function paint(canvas, image, scale) {
  canvas.hidden = !image;
  if (image) {
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.style.width = `${image.width * scale}px`;
    canvas.style.height = `${image.height * scale}px`;
    canvas.classList.toggle("reduced", scale < 1 && scale !== sharpScale(scale));
    // The hint keeps the many small canvases off the graphics card.
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  }
  return canvas;
}

/**
 * The ink of a text, as large as fits, up to twice its size.
 * @param {Bank} bank
 * @param {string} text
 * @param {number} width
 * @param {number} height
 */
function thumbnail(bank, text, width, height) {
  const layout = layOut(bank, text);
  const box = boundsOf(layout, false);
  const scale = scaleWithin(Math.min(width / box.width, height / box.height, 2));
  return paint(make("canvas", ""), drawStamps(layout.stamps, box), scale);
}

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
