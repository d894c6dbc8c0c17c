// Remembers how the page looked at each entry of the browser's history, for Back and for a reload.
// An entry holds only an id, as browsers limit how often it may be rewritten.

/** As many as a browser keeps entries. */
const MOST_VISITS = 50;

/** @template View */
class Visits {
  /** @param {() => View} capture */
  constructor(capture) {
    this.capture = capture;
    this.storageKey = `fntc specimen ${location.pathname}`;
    this.id = "";
    /** @type {Map<string, View>} The latest is the last. */
    this.views = new Map(this.load());
    history.scrollRestoration = "manual";
    addEventListener("pagehide", () => this.store());
    // A phone may drop a hidden page without a further event.
    document.addEventListener("visibilitychange", () => this.store());
  }

  /** @returns {[string, View][]} */
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(this.storageKey) ?? "[]");
    } catch {
      return []; // The user's settings forbid storage.
    }
  }

  remember() {
    this.views.delete(this.id);
    this.views.set(this.id, this.capture());
  }

  store() {
    this.remember();
    for (const count of [MOST_VISITS, 1]) {
      try {
        sessionStorage.setItem(this.storageKey, JSON.stringify([...this.views].slice(-count)));
        return;
      } catch {
        // Storage is forbidden, or too small for so many long texts.
      }
    }
  }

  /** Call when the address has changed and the page has not. Null for a first visit. */
  arrive() {
    if (this.id) this.remember();
    if (!history.state?.visit) history.replaceState({ visit: `${Math.random()}` }, "");
    this.id = history.state?.visit;
    return this.views.get(this.id) ?? null;
  }
}
