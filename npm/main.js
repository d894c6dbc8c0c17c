#!/usr/bin/env node
// The command. The program runs in a thread of its own, since Node.js hears a signal only while the
// main thread is idle.
"use strict";

const { readFileSync } = require("node:fs");
const { constants } = require("node:os");
const { join } = require("node:path");
const { Worker } = require("node:worker_threads");

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const STACK_MEGABYTES = 8;

const pendingSignal = new Int32Array(new SharedArrayBuffer(4));
const hasWritten = new Int32Array(new SharedArrayBuffer(4));

/** @param {number} signal */
function endBy(signal) {
  SIGNALS.forEach((name) => process.removeAllListeners(name));
  process.kill(process.pid, signal);
}

/**
 * A run that has begun to write gets the time to clean up.
 * @param {NodeJS.Signals} name
 */
function interrupt(name) {
  Atomics.store(pendingSignal, 0, constants.signals[name]);
  if (!Atomics.load(hasWritten, 0)) endBy(constants.signals[name]);
}

SIGNALS.forEach((name) => process.on(name, interrupt));

const worker = new Worker(join(__dirname, "run.js"), {
  workerData: { words: process.argv.slice(2), pendingSignal, hasWritten },
  resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  // Or Node.js would open the real ones for the thread, and make them non-blocking.
  stdout: true,
  stderr: true,
});
worker.on("message", (/** @type {number} */ status) => {
  const signal = Atomics.load(pendingSignal, 0);
  if (signal) endBy(signal);
  process.exit(status);
});
worker.postMessage(new WebAssembly.Module(readFileSync(join(__dirname, "fntc.wasm"))));
