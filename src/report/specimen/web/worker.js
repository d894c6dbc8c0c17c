// Runs the program's commands on the user's files. It follows the script that emscripten wrote.
// Each command starts from the files as the page has them, and hands back what it wrote.

/* global createFntc */

/**
 * @typedef {{usedBytes: number, contents: Record<string, FsNode>, mode: number,
 *     stream_ops: object, given?: Content}} FsNode
 * @typedef {{FS: any, callMain: (words: string[]) => number, HEAP8: Int8Array}} Instance
 */

const HOME = "/files";
/** A larger file is read piece by piece, as a command asks for it. */
const MOST_CACHED_BYTES = 4 << 20;
/** An instance never gives memory back, and leaves each command's words on its stack. */
const [MOST_HEAP_BYTES, MOST_WORD_CHARACTERS] = [256 << 20, 1 << 17];
const STATUS_CRASHED = 2;

/** @type {Promise<WebAssembly.Module>} */
let compiled;
/** @type {Instance | null} */
let instance = null;
let wordCharacters = 0;
/** @type {Files} */
let userFiles = new Map();

async function instantiate() {
  const module = await compiled;
  /** @type {Instance} */
  const fresh = await new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (made: unknown) => void) => object} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(module, imports).then(done, reject);
      return {};
    };
    // @ts-expect-error: it comes from emscripten's script.
    createFntc({ instantiateWasm }).then(resolve, reject);
  });
  fresh.FS.mkdir(HOME);
  fresh.FS.chdir(HOME);
  wordCharacters = 0;
  return fresh;
}

/** @param {Blob} blob */
const readNow = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/**
 * The bytes stay where they are until they are read, so a game may be of any size.
 * @param {Instance} program
 * @param {string} path
 * @param {Content} content
 */
function placeFile({ FS }, path, content) {
  const IO_ERROR = 29;
  FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
  /** @type {FsNode} */
  const node = FS.create(`${HOME}/${path}`);
  let bytes = content;
  node.given = content;
  node.usedBytes = content instanceof Blob ? content.size : content.length;
  /** @type {(stream: unknown, heap: Int8Array, to: number, count: number, from: number) => number} */
  const read = (_, heap, to, count, from) => {
    try {
      if (bytes instanceof Blob && bytes.size <= MOST_CACHED_BYTES) bytes = readNow(bytes);
      const end = from + count;
      const piece =
        bytes instanceof Blob ? readNow(bytes.slice(from, end)) : bytes.subarray(from, end);
      heap.set(piece, to);
      return piece.length;
    } catch {
      throw new FS.ErrnoError(IO_ERROR); // It has changed on the disk since it was dropped.
    }
  };
  node.stream_ops = { ...node.stream_ops, read };
}

/**
 * Takes away all that is not `wanted`, and returns what of it a command wrote.
 * @param {Instance} program
 * @param {Files} wanted Loses the files that are in place.
 * @param {string} folder Empty, or with its slash.
 * @param {Files} written
 */
function sweep(program, wanted, folder = "", written = new Map()) {
  const { FS } = program;
  /** @type {FsNode} */
  const { contents } = FS.lookupPath(`${HOME}/${folder}`).node;
  for (const [name, node] of Object.entries(contents)) {
    const path = folder + name;
    if (FS.isDir(node.mode)) {
      sweep(program, wanted, `${path}/`, written);
      if (!Object.keys(node.contents).length) FS.rmdir(path);
    } else if (node.given && node.given === wanted.get(path)) {
      wanted.delete(path);
    } else {
      if (!node.given) written.set(path, FS.readFile(path));
      FS.unlink(path);
    }
  }
  return written;
}

/**
 * Gathers what goes to a standard stream. Only a terminal is told of progress.
 * @param {Instance} program
 * @param {1 | 2} number
 */
function capture({ FS }, number) {
  const stream = FS.getStream(number);
  const decoder = new TextDecoder();
  /** @type {string[]} */
  const pieces = [];
  /** @type {(stream: unknown, heap: Int8Array, from: number, count: number) => number} */
  const write = (_, heap, from, count) => {
    const text = decoder.decode(heap.slice(from, from + count), { stream: true });
    const progress = number === 2 && /^\r\[.*\] (\d+)\/(\d+)$/.exec(text);
    if (progress) postMessage({ done: Number(progress[1]), total: Number(progress[2]) });
    else if (!text.startsWith("\r")) pieces.push(text);
    return count;
  };
  stream.stream_ops = { ...stream.stream_ops, write };
  if (number === 1) stream.tty = null;
  return pieces;
}

/**
 * @param {string[]} words
 * @param {Files} extra
 * @returns {Promise<Outcome>}
 */
async function runCommand(words, extra) {
  const program = (instance ??= await instantiate());
  const absent = new Map([...userFiles, ...extra]);
  sweep(program, absent);
  for (const [path, content] of absent) placeFile(program, path, content);
  const [out, err] = [capture(program, 1), capture(program, 2)];
  const status = program.callMain(["--color=never", ...words]);
  const written = sweep(program, new Map(userFiles));
  wordCharacters += words.join(" ").length;
  if (wordCharacters > MOST_WORD_CHARACTERS || program.HEAP8.length > MOST_HEAP_BYTES) {
    instance = null;
  }
  return { status, out: out.join(""), err: err.join(""), written };
}

/** @param {MessageEvent<Order>} event */
onmessage = async ({ data: { wasm, files, words, extra } }) => {
  if (wasm) compiled = WebAssembly.compile(wasm);
  userFiles = files ?? userFiles;
  const outcome = await runCommand(words, extra).catch((error) => {
    instance = null;
    const err = `fntc: error: the browser could not run this: ${error?.message ?? error}`;
    return { status: STATUS_CRASHED, out: "", err, written: new Map() };
  });
  postMessage(outcome);
};
