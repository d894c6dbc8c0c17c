// Runs the program's commands on the user's files. It follows the script that emscripten wrote.
// Each command starts from the files as the page has them, and hands back what it wrote.

/* global createFntc */

/**
 * @typedef {{usedBytes: number, contents: Record<string, FsNode>, mode: number,
 *     stream_ops: object, given?: Content}} FsNode
 * @typedef {{FS: any, callMain: (words: string[]) => number, HEAP8: Int8Array}} Instance
 */

const HOME = "/files";
/** Each reading of a file is slow, however short it is, so whole blocks are read and kept. */
const [BLOCK_BYTES, MOST_KEPT_BYTES] = [1 << 20, 256 << 20];
/** More files are a game, of which most are never read. */
const MOST_READ_AHEAD = 2000;
/** An instance never gives memory back, and leaves each command's words on its stack. */
const [MOST_HEAP_BYTES, MOST_WORD_CHARACTERS] = [256 << 20, 1 << 17];
const STATUS_CRASHED = 2;

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Instance | null} */
let instance = null;
let wordCharacters = 0;
/** @type {Files} */
let userFiles = new Map();

async function instantiate() {
  /** @type {Instance} */
  const fresh = await new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (made: unknown) => void) => object} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(compiled, imports).then(done, reject);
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

/** @type {Map<Blob, Uint8Array[]>} */
const blocks = new Map();
let keptBytes = 0;

function forgetBlocks() {
  blocks.clear();
  keptBytes = 0;
}

/**
 * @param {Blob} blob
 * @param {number} index
 * @param {ArrayBuffer} buffer
 */
function keepBlock(blob, index, buffer) {
  if (keptBytes > MOST_KEPT_BYTES) forgetBlocks();
  const kept = blocks.get(blob) ?? [];
  kept[index] = new Uint8Array(buffer);
  blocks.set(blob, kept);
  keptBytes += buffer.byteLength;
  return kept[index];
}

/**
 * Some of the bytes from an offset on; none at the end.
 * @param {Content} content
 * @param {number} from
 */
function bytesFrom(content, from) {
  if (!(content instanceof Blob)) return content.subarray(from);
  const index = Math.floor(from / BLOCK_BYTES);
  const start = index * BLOCK_BYTES;
  const read = () =>
    new FileReaderSync().readAsArrayBuffer(content.slice(start, start + BLOCK_BYTES));
  return (blocks.get(content)?.[index] ?? keepBlock(content, index, read())).subarray(from - start);
}

/** Small files are read side by side, as a command would wait for each in turn. */
async function readAhead() {
  const SMALL_BYTES = MOST_KEPT_BYTES / MOST_READ_AHEAD;
  if (userFiles.size > MOST_READ_AHEAD) return;
  const reads = Array.from(userFiles.values(), async (file) => {
    if (file instanceof Blob && file.size <= SMALL_BYTES) {
      keepBlock(file, 0, await file.arrayBuffer());
    }
  });
  await Promise.allSettled(reads);
}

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
  node.given = content;
  node.usedBytes = content instanceof Blob ? content.size : content.length;
  /** @type {(stream: unknown, heap: Int8Array, to: number, count: number, from: number) => number} */
  const read = (_, heap, to, count, from) => {
    try {
      const length = Math.max(Math.min(count, node.usedBytes - from), 0);
      for (let done = 0; done < length;) {
        const piece = bytesFrom(content, from + done).subarray(0, length - done);
        if (!piece.length) throw new RangeError();
        heap.set(piece, to + done);
        done += piece.length;
      }
      return length;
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
 * Gathers standard output in Blobs, which the browser may keep on the disk.
 * @param {Instance} program
 */
function captureBytes({ FS }) {
  const BLOB_BYTES = 16 * BLOCK_BYTES;
  const stream = FS.getStream(1);
  /** @type {BlobPart[]} */
  const parts = [];
  let [blobCount, looseBytes] = [0, 0];
  /** @type {(stream: unknown, heap: Int8Array, from: number, count: number) => number} */
  const write = (_, heap, from, count) => {
    parts.push(heap.slice(from, from + count));
    looseBytes += count;
    if (looseBytes > BLOB_BYTES) {
      parts.push(new Blob(parts.splice(blobCount++)));
      looseBytes = 0;
    }
    return count;
  };
  stream.stream_ops = { ...stream.stream_ops, write };
  return parts;
}

/**
 * @param {Order} order
 * @returns {Promise<Outcome>}
 */
async function runCommand({ words, extra, printsBytes }) {
  const program = (instance ??= await instantiate());
  const absent = new Map([...userFiles, ...extra]);
  sweep(program, absent);
  for (const [path, content] of absent) placeFile(program, path, content);
  const [out, err] = [capture(program, 1), capture(program, 2)];
  const parts = printsBytes ? captureBytes(program) : null;
  const status = program.callMain(["--color=never", ...words]);
  const written = sweep(program, new Map(userFiles));
  wordCharacters += words.join(" ").length;
  if (wordCharacters > MOST_WORD_CHARACTERS || program.HEAP8.length > MOST_HEAP_BYTES) {
    instance = null;
  }
  return { status, out: out.join(""), err: err.join(""), written, bytes: parts && new Blob(parts) };
}

/** @param {MessageEvent<Order>} event */
onmessage = async ({ data: order }) => {
  const { wasm, files } = order;
  if (wasm) compiled = wasm;
  if (files) {
    userFiles = files;
    forgetBlocks();
    if (order.readsAll) await readAhead();
  }
  const outcome = await runCommand(order).catch((error) => {
    instance = null;
    const err = `fntc: error: the browser could not run this: ${error?.message ?? error}`;
    return { status: STATUS_CRASHED, out: "", err, written: new Map(), bytes: null };
  });
  postMessage(outcome);
};
