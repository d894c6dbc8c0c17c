// The user's files: how they come into the page, and how they leave it.

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
const rootOf = (path) => path.split("/")[0];

/** @param {string} path */
const stemOf = (path) => fileName(path).replace(/(?<=.)\..*/, "");

/**
 * @param {Files} files
 * @param {string} folder With its slash. What lies elsewhere is left out.
 * @returns {Files}
 */
function filesIn(files, folder) {
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, content]) => [path.slice(folder.length), content]));
}

/**
 * @param {Files} files
 * @param {string} folder With its slash.
 * @returns {Files}
 */
const movedTo = (files, folder) =>
  new Map(Array.from(files, ([path, content]) => [folder + path, content]));

/**
 * A name for an output folder that none of the user's files is in the way of.
 * @param {Files} files
 * @param {string} name
 */
function freeFolder(files, name) {
  const roots = new Set(Array.from(files.keys(), rootOf));
  while (roots.has(name)) name += "-new";
  return name;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Files} files
 */
async function addEntry(entry, files) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    files.set(entry.fullPath.slice(1), await new Promise((done, fail) => file.file(done, fail)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return;
    await Promise.all(some.map((child) => addEntry(child, files)));
  }
}

/** @param {DataTransferItem[]} items */
async function droppedFiles(items) {
  /** @type {Files} */
  const files = new Map();
  const reads = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? addEntry(entry, files) : file && files.set(file.name, file);
  });
  await Promise.all(reads).catch(() => {
    throw new Error("The browser could not read these. Drop the folder that holds them all.");
  });
  // What was selected inside a game's folder is only a game when it stays together.
  const hasFolder = [...files.keys()].some((path) => path.includes("/"));
  return hasFolder && items.length > 1 ? movedTo(files, "dropped/") : files;
}

/**
 * @param {HTMLInputElement} input
 * @param {(files: Files) => void} take
 */
function awaitFiles(input, take) {
  input.onchange = () => {
    const picked = Array.from(input.files ?? []);
    input.value = "";
    if (picked.length) take(new Map(picked.map((f) => [f.webkitRelativePath || f.name, f])));
  };
}

/**
 * @param {"files" | "folder"} kind
 * @param {(files: Files) => void} take
 */
function pickFiles(kind, take) {
  const input = typedPart(`picked-${kind}`, HTMLInputElement);
  awaitFiles(input, take);
  input.click();
}

/**
 * Chromium lets a page that is opened as a file read no dropped folder. An input for folders can,
 * so one covers the page while files are dragged over it. File handles would silently skip files.
 * @param {(files: Files) => void} take
 */
function acceptDrops(take) {
  const cover = typedPart("drop-cover", HTMLInputElement);
  const needsInput = location.protocol === "file:" && navigator.userAgent.includes("Chrome");
  /** @param {DragEvent} event */
  const filesOf = ({ dataTransfer }) =>
    Array.from(dataTransfer?.items ?? []).filter(({ kind }) => kind === "file");
  awaitFiles(cover, take);
  addEventListener("dragover", (event) => {
    if (!filesOf(event).length) return;
    if (!needsInput || event.target !== cover) event.preventDefault();
    document.body.classList.add("dropping");
  });
  cover.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const items = filesOf(event);
    const isFolder = items.length === 1 && items[0].webkitGetAsEntry()?.isDirectory;
    setTimeout(() => document.body.classList.remove("dropping"));
    if (!items.length || (needsInput && isFolder && event.target === cover)) return;
    event.preventDefault();
    working(async () => take(await droppedFiles(items)));
  });
}

/**
 * @param {string} name
 * @param {Content} content
 */
function download(name, content) {
  const KEPT_FOR_MS = 60000;
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
}
