// Packs downloads. Reading a ZIP is left to the program.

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

/** @type {(program: Program, path: string) => boolean} */
const isZip = ({ files }, path) => files.has(path) && /\.zip$/i.test(path);

/**
 * Has the program unpack a ZIP. Its files keep their paths, which start with its name.
 * @param {Program} program
 * @param {string} zip
 */
async function unzipped(program, zip) {
  const LIST = "fntc-files.json";
  const words = ["specimen", asOperand(zip), "--unpack", ...program.reading, "-o", LIST];
  const { bytes, written, err } = await program.run([...words, "--no-project"], {
    printsBytes: true,
  });
  const list = written.get(LIST);
  if (!list || !bytes) throw new Error(err);
  /** @type {{files: {path: string, size: number}[], encoding: string | null}} */
  const { files: listed, encoding } = await new Response(list).json();
  /** @type {Files} */
  const files = new Map();
  let start = 0;
  for (const { path, size } of listed) {
    files.set(path, bytes.slice(start, start + size));
    start += size;
  }
  return { files, encoding, said: err };
}
