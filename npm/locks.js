// Node.js has no flock. A lock is a link in the temporary folder, named after what it locks, whose
// text is the process that holds it. So it binds the runs of this package, and no other program.
"use strict";

const fs = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

/** @type {Map<number, string>} */
const held = new Map();

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    process.kill(Number(fs.readlinkSync(lock)), 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/**
 * False if another holds it.
 * @param {number} file
 * @returns {boolean}
 */
function tryLock(file) {
  const { dev, ino } = fs.fstatSync(file, { bigint: true });
  const lock = join(tmpdir(), `fntc-lock-${dev}-${ino}`);
  try {
    fs.symlinkSync(String(process.pid), lock);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    if (!isAbandoned(lock)) return false;
    fs.rmSync(lock, { force: true });
    return tryLock(file);
  }
  held.set(file, lock);
  return true;
}

/** @param {number} file */
function unlock(file) {
  const lock = held.get(file);
  if (lock) {
    held.delete(file);
    fs.rmSync(lock, { force: true });
  }
}

module.exports = { codeOf, tryLock, unlock };
