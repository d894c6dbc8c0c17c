// The thread that runs the program, on the real disk in place of the one that the page has in memory.
"use strict";

const { parentPort, workerData } = require("node:worker_threads");
// @ts-ignore: emcc writes it.
const createFntc = require("./fntc.js");
const { systemCalls } = require("./system.js");

/** @type {{words: string[], pendingSignal: Int32Array, hasWritten: Int32Array}} */
const { words, pendingSignal, hasWritten } = workerData;

/** @param {WebAssembly.Module} compiled */
async function run(compiled) {
  /** @type {{memory: WebAssembly.Memory, raise: (signal: number) => void}} */
  let program;
  let isInterrupted = false;

  const calls = systemCalls({
    memory: () => program.memory.buffer,
    beforeWriting: () => Atomics.store(hasWritten, 0, 1),
    beforeCall() {
      const signal = Atomics.load(pendingSignal, 0);
      if (signal && !isInterrupted) {
        isInterrupted = true;
        program.raise(signal);
      }
    },
  });
  const module = await createFntc({
    preRun: [(/** @type {{ENV: object}} */ { ENV }) => Object.assign(ENV, process.env)],
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm(imports, receive) {
      Object.values(imports).forEach((functions) => Object.assign(functions, calls));
      const instance = new WebAssembly.Instance(compiled, imports);
      program = /** @type {typeof program} */ (instance.exports);
      receive(instance);
    },
  });
  parentPort?.postMessage(module.callMain(words));
}

parentPort?.once("message", run);
