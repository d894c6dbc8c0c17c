// Packs downloads, and unpacks a ZIP whose files are to be changed. The program reads all others.

const ZIP_FILE = 0x04034b50;
const ZIP_ENTRY = 0x02014b50;
const ZIP_END = 0x06054b50;
const ZIP_HAS_UTF8_NAME = 0x800;
const ZIP_MOST_ENTRIES = 0xffff;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

/** @param {Uint8Array} bytes */
const crc32 = (bytes) => ~bytes.reduce((crc, b) => CRC_TABLE[(crc ^ b) & 255] ^ (crc >>> 8), ~0);

/** @param {...number} values Of 16 bits each, of which `wide` makes two. */
const zipFields = (...values) => Uint8Array.from(values.flatMap((value) => [value, value >>> 8]));

/** @param {number} value */
const wide = (value) => [value & 0xffff, value >>> 16];

/** @param {Content} content */
const bytesIn = async (content) => new Uint8Array(await new Blob([content]).arrayBuffer());

/**
 * The files are stored as they are: most are compressed already.
 * @param {Files} files
 */
async function zipOf(files) {
  const [VERSION, FIRST_DAY] = [20, 0x21];
  if (files.size > ZIP_MOST_ENTRIES) throw new Error("These are too many files for one ZIP.");
  const [body, directory] = /** @type {Uint8Array[][]} */ ([[], []]);
  let offset = 0;
  for (const [path, content] of files) {
    const bytes = content instanceof Blob ? await bytesIn(content) : content;
    const name = new TextEncoder().encode(path);
    const measures = [crc32(bytes), bytes.length, bytes.length].flatMap(wide);
    const common = [VERSION, ZIP_HAS_UTF8_NAME, 0, 0, FIRST_DAY, ...measures, name.length, 0];
    const head = zipFields(...wide(ZIP_FILE), ...common);
    body.push(head, name, bytes);
    const place = [0, 0, 0, ...wide(0), ...wide(offset)];
    directory.push(zipFields(...wide(ZIP_ENTRY), VERSION, ...common, ...place), name);
    offset += head.length + name.length + bytes.length;
  }
  const { size } = new Blob(directory);
  const end = [...wide(ZIP_END), 0, 0, files.size, files.size, ...wide(size), ...wide(offset), 0];
  return new Blob([...body, ...directory, zipFields(...end)], { type: "application/zip" });
}

/** @param {Blob} blob */
const viewOf = async (blob) => new DataView(await blob.arrayBuffer());

const cannotUnpack = () => new Error("Unpack this ZIP, and drop its folder on the page.");

/** @param {Blob} zip */
async function zipDirectory(zip) {
  const [END_BYTES, MOST_COMMENT_BYTES] = [22, 0xffff];
  const tail = await viewOf(zip.slice(-END_BYTES - MOST_COMMENT_BYTES));
  let at = tail.byteLength - END_BYTES;
  while (at >= 0 && tail.getUint32(at, true) !== ZIP_END) at--;
  if (at < 0 || tail.getUint16(at + 10, true) === ZIP_MOST_ENTRIES) throw cannotUnpack();
  const start = tail.getUint32(at + 16, true);
  if (start >= zip.size) throw cannotUnpack();
  return viewOf(zip.slice(start, start + tail.getUint32(at + 12, true)));
}

/**
 * @param {Blob} zip
 * @param {DataView} entry
 */
async function zipContent(zip, entry) {
  const [STORED, DEFLATED, HEAD_BYTES] = [0, 8, 30];
  const [isLocked, method] = [entry.getUint8(8) & 1, entry.getUint16(10, true)];
  const offset = entry.getUint32(42, true);
  const head = await viewOf(zip.slice(offset, offset + HEAD_BYTES));
  if (isLocked || (method !== STORED && method !== DEFLATED)) throw cannotUnpack();
  const start = offset + HEAD_BYTES + head.getUint16(26, true) + head.getUint16(28, true);
  const data = zip.slice(start, start + entry.getUint32(20, true));
  return method === STORED ? data : inflated(data, "deflate-raw").blob();
}

/**
 * Refuses a name that is not UTF-8, as it could not be given back the same.
 * @param {Blob} zip
 */
async function unzipped(zip) {
  const [ENTRY_BYTES, MOST_BYTES, AT_ONCE] = [46, 2 ** 31, 64];
  const directory = await zipDirectory(zip);
  /** @type {[string, DataView][]} */
  const entries = [];
  for (let at = 0, total = 0; at < directory.byteLength;) {
    const entry = new DataView(directory.buffer, at);
    const lengths = [28, 30, 32].map((field) => entry.getUint16(field, true));
    const name = new TextDecoder().decode(
      new Uint8Array(entry.buffer, at + ENTRY_BYTES, lengths[0]),
    );
    const parts = name.split(/[\\/]/);
    total += entry.getUint32(24, true);
    if (name.includes("\ufffd") || parts.includes("..") || total > MOST_BYTES) throw cannotUnpack();
    const path = parts.filter((folder) => !/^\.?$/.test(folder)).join("/");
    if (parts.at(-1)) entries.push([path, entry]);
    at += lengths.reduce((sum, length) => sum + length, ENTRY_BYTES);
  }
  /** @type {Files} */
  const files = new Map();
  while (entries.length) {
    const some = entries.splice(0, AT_ONCE);
    await Promise.all(some.map(async ([path, it]) => files.set(path, await zipContent(zip, it))));
  }
  return files;
}
