// The program's system calls, on Node.js's files. Emscripten's own way to them (NODERAWFS) needs a
// build apart from the page's, takes pipes for terminals and does not flush. The numbers and layouts
// here are those of Emscripten's C library.
"use strict";

const fs = require("node:fs");
const { codeOf, tryLock, unlock } = require("./locks.js");

/** @type {Record<string, number>} */
const ERRORS = {
  EACCES: 2, EAGAIN: 6, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINTR: 27, EINVAL: 28,
  EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOSPC: 51, ENOTDIR: 54,
  ENOTEMPTY: 55, ENOTTY: 59, ENXIO: 60, EPERM: 63, EPIPE: 64, ERANGE: 68, EROFS: 69, EXDEV: 75,
};
const OPEN_FLAGS = { O_WRONLY: 1, O_CREAT: 0o100, O_EXCL: 0o200, O_NONBLOCK: 0o4000, O_DIRECTORY: 0o200000 };
const STAT = { bytes: 88, device: 0, mode: 12, owner: 20, group: 24, size: 40, inode: 80 };
const ENTRY = { bytes: 280, length: 16, type: 18, name: 19, longestName: 255 };
const ENTRY_TYPES = { folder: 4, file: 8 };
const FILE_TYPES = { terminal: 2, file: 4 };
const SEEK = { current: 1, end: 2 };
const LOCK_REQUEST = 6;
const WINDOW_SIZE_REQUEST = 0x5413;
const IS_WINDOWS = process.platform === "win32";

/**
 * @typedef {object} Host
 * @property {() => ArrayBuffer} memory
 * @property {() => void} beforeCall
 * @property {() => void} beforeWriting
 */
/** @typedef {{path: Buffer, position: number | null, entries?: fs.Dirent[]}} OpenFile */
/** @typedef {Record<string, (...values: any[]) => number | void>} Calls */

/** @type {Map<number, OpenFile>} */
const files = new Map();
let heap = Buffer.alloc(0);

/**
 * As bytes, since a name need not be UTF-8. To the program, C:/fonts is /C:/fonts.
 * @param {number} address
 */
function pathAt(address) {
  const path = heap.subarray(address, heap.indexOf(0, address));
  return IS_WINDOWS && /^\/[a-z]:/i.test(path.toString()) ? path.subarray(1) : path;
}

/** @type {(status: fs.BigIntStats | undefined, address: number) => number} */
function putStatus(status, address) {
  if (!status) return -ERRORS.ENOENT;
  heap.fill(0, address, address + STAT.bytes);
  heap.writeUInt32LE(Number(BigInt.asUintN(32, status.dev)), address + STAT.device);
  heap.writeUInt32LE(Number(status.mode), address + STAT.mode);
  heap.writeUInt32LE(Number(status.uid), address + STAT.owner);
  heap.writeUInt32LE(Number(status.gid), address + STAT.group);
  heap.writeBigInt64LE(status.size, address + STAT.size);
  heap.writeBigInt64LE(BigInt.asIntN(64, status.ino), address + STAT.inode);
  return 0;
}

/** @type {(entry: fs.Dirent, address: number) => void} */
function putEntry(entry, address) {
  heap.fill(0, address, address + ENTRY.bytes);
  heap.writeUInt16LE(ENTRY.bytes, address + ENTRY.length);
  if (entry.isFile()) heap[address + ENTRY.type] = ENTRY_TYPES.file;
  if (entry.isDirectory()) heap[address + ENTRY.type] = ENTRY_TYPES.folder;
  Buffer.from(entry.name).copy(heap, address + ENTRY.name, 0, ENTRY.longestName);
}

/**
 * A pipe that another program has made non-blocking may be full for a while.
 * @type {(file: number, bytes: Buffer, at: number, length: number, position: number | null) => number}
 */
function writePatiently(file, bytes, at, length, position) {
  for (;;) {
    try {
      return fs.writeSync(file, bytes, at, length, position);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * Reads or writes a list of buffers.
 * @param {typeof writePatiently} move
 * @returns {(file: number, list: number, count: number, result: number) => void}
 */
function transfer(move) {
  return (file, list, count, result) => {
    const open = files.get(file);
    let total = 0;
    for (let item = list; item < list + count * 8; item += 8) {
      const length = heap.readUInt32LE(item + 4);
      const moved = length && move(file, heap, heap.readUInt32LE(item), length, open?.position ?? null);
      total += moved;
      if (open && open.position !== null) open.position += moved;
      if (moved < length) break;
    }
    heap.writeUInt32LE(total, result);
  };
}

/** @param {number} file */
function isTerminal(file) {
  return fs.fstatSync(file).isCharacterDevice() && require("node:tty").isatty(file);
}

/** @type {(host: Host) => Calls} */
const linuxCalls = (host) => ({
  __syscall_open(path, flags, more) {
    let ownFlags = 0;
    for (const [name, flag] of Object.entries(OPEN_FLAGS)) {
      if (flags & flag) ownFlags |= fs.constants[/** @type {keyof OPEN_FLAGS} */ (name)];
    }
    const creates = flags & OPEN_FLAGS.O_CREAT;
    const file = fs.openSync(pathAt(path), ownFlags, creates ? heap.readUInt32LE(more) : 0);
    // Node.js cannot seek, so reading keeps its own place. Writing only goes forward.
    files.set(file, { path: Buffer.from(pathAt(path)), position: flags & OPEN_FLAGS.O_WRONLY ? null : 0 });
    return file;
  },
  __syscall_getdents64(file, address, size) {
    const open = /** @type {OpenFile} */ (files.get(file));
    const asBytes = /** @type {BufferEncoding} */ ("buffer");
    open.entries ??= fs.readdirSync(open.path, { withFileTypes: true, encoding: asBytes });
    const entries = open.entries.splice(-Math.floor(size / ENTRY.bytes));
    entries.forEach((entry, index) => putEntry(entry, address + index * ENTRY.bytes));
    return entries.length * ENTRY.bytes;
  },
  __syscall_getcwd(address, size) {
    const folder = Buffer.from(`${IS_WINDOWS ? `/${process.cwd().replaceAll("\\", "/")}` : process.cwd()}\0`);
    return folder.length > size ? -ERRORS.ERANGE : folder.copy(heap, address);
  },
  __syscall_readlink(path, address, size) {
    // Most are no links, and an exception costs more than a second call.
    const status = fs.lstatSync(pathAt(path), { throwIfNoEntry: false });
    if (!status?.isSymbolicLink()) return status ? -ERRORS.EINVAL : -ERRORS.ENOENT;
    return fs.readlinkSync(pathAt(path), "buffer").copy(heap, address, 0, size);
  },
  __syscall_ioctl(file, request, more) {
    if (request !== WINDOW_SIZE_REQUEST || !isTerminal(file)) return -ERRORS.ENOTTY;
    const { columns } = new (require("node:tty").WriteStream)(file);
    heap.writeUInt16LE(columns ?? 0, heap.readUInt32LE(more) + 2);
    return 0;
  },
  __syscall_mkdir(path, mode) {
    host.beforeWriting();
    fs.mkdirSync(pathAt(path), mode);
  },
  __syscall_stat64: (path, address) =>
    putStatus(fs.statSync(pathAt(path), { bigint: true, throwIfNoEntry: false }), address),
  __syscall_lstat64: (path, address) =>
    putStatus(fs.lstatSync(pathAt(path), { bigint: true, throwIfNoEntry: false }), address),
  __syscall_fstat64: (file, address) => putStatus(fs.fstatSync(file, { bigint: true }), address),
  __syscall_fchmod: fs.fchmodSync,
  __syscall_fchown32: fs.fchownSync,
  __syscall_fcntl64: (file, request) => (request === LOCK_REQUEST && !tryLock(file) ? -ERRORS.EAGAIN : 0),
  __syscall_rename: (from, to) => fs.renameSync(pathAt(from), pathAt(to)),
  __syscall_rmdir: (path) => fs.rmdirSync(pathAt(path)),
  // The C library tries rmdir only after Linux's answer for a folder.
  __syscall_unlink: (path) =>
    fs.lstatSync(pathAt(path)).isDirectory() ? -ERRORS.EISDIR : fs.unlinkSync(pathAt(path)),
});

/** @type {Calls} */
const wasiCalls = {
  fd_read: transfer(fs.readSync),
  fd_write: transfer(writePatiently),
  fd_sync: fs.fsyncSync,
  fd_seek(file, offset, whence, result) {
    const open = /** @type {OpenFile} */ (files.get(file));
    const start = whence === SEEK.current ? open.position : 0;
    open.position = Number(offset) + (whence === SEEK.end ? fs.fstatSync(file).size : start ?? 0);
    heap.writeBigInt64LE(BigInt(open.position), result);
  },
  fd_fdstat_get(file, address) {
    heap[address] = isTerminal(file) ? FILE_TYPES.terminal : FILE_TYPES.file;
  },
  fd_close(file) {
    unlock(file);
    files.delete(file);
    fs.closeSync(file);
  },
};

/**
 * Turns exceptions into error numbers, which Linux gives as negative and WASI as positive.
 * @type {(host: Host, calls: Calls, sign: number) => Calls}
 */
function guarded(host, calls, sign) {
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, (...values) => {
    host.beforeCall();
    // Memory that has grown leaves the old view empty.
    if (!heap.length) heap = Buffer.from(host.memory());
    try {
      return call(...values) ?? 0;
    } catch (error) {
      const code = codeOf(error);
      if (!code) throw error;
      return sign * (ERRORS[code] ?? ERRORS.EIO);
    }
  }]));
}

/** @param {Host} host */
function systemCalls(host) {
  return { ...guarded(host, linuxCalls(host), -1), ...guarded(host, wasiCalls, 1) };
}

module.exports = { systemCalls };
