// Finds the font that a link names.

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/** @param {string} path */
const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} key */
const addressOf = (key) => `#${key.split("/").map(encodeURIComponent).join("/")}`;

/**
 * A `%` that starts no escape was typed as it stands, and stays.
 * @param {string} hash
 */
function keyFrom(hash) {
  return hash.slice(1).replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (digits) => parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
}

/**
 * One spelling for the ways in which people write a path.
 * @param {string} path
 */
function plainPath(path) {
  const names = folded(path).split(/[\\/]/);
  return `/${names.filter((name) => !/^\.{0,2}$/.test(name)).join("/")}`;
}

/** @param {string} root */
const gameKey = (root) => `${root.match(/[^/]*[^/.][^/]*(?=\/*$)/)?.[0] ?? "game"}/`;

/**
 * The fonts that fit a link best: by the page's own link, by path, then by name.
 * @param {Specimen[]} specimens
 * @param {string} key
 */
function specimensNamed(specimens, key) {
  const wanted = plainPath(key);
  const isAbsolute = /^([a-z]:)?[\\/]/i.test(key);
  /** @type {((specimen: Specimen) => boolean)[]} */
  const tests = [
    (specimen) => specimen.key === key,
    (specimen) => plainPath(specimen.key) === wanted,
    ({ path }) => plainPath(path) === wanted,
    ({ path }) => plainPath(path).endsWith(wanted),
    ({ path }) => isAbsolute && wanted.endsWith(plainPath(path)),
    ({ name }) => folded(name) === folded(key),
  ];
  return tests.map((test) => specimens.filter(test)).find((found) => found.length) ?? [];
}

/**
 * The fonts whose file name is that of a link, but for its ending.
 * @param {Specimen[]} specimens
 * @param {string} key
 */
function specimensLike(specimens, key) {
  /** @param {string} path */
  const stem = (path) => fileName(plainPath(path)).split(".")[0];
  return specimens.filter(({ path }) => stem(path) === stem(key));
}

/** @param {Specimen} specimen */
function linkTo({ key }) {
  return Object.assign(make("a", "", key), { href: addressOf(key) });
}
