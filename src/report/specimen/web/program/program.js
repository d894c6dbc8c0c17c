// The program behind the page. It runs in workers that can be stopped.

/** @type {Outcome} */
const STOPPED = { status: 2, out: "", err: "Stopped.", written: new Map(), bytes: null };

/**
 * One of the files that scripts/make-web packed into the page.
 * @param {string} name
 */
function embedded(name) {
  const [BASE, DIGITS, ZERO] = [85, 5, codeOf("(")];
  const { textContent, dataset } = part(`packed-${name}`);
  const text = textContent?.replaceAll("~", "<") ?? "";
  const groups = new DataView(new ArrayBuffer((text.length / DIGITS) * 4));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let value = 0;
    for (let i = 0; i < DIGITS; i++) value = value * BASE + text.charCodeAt(from++) - ZERO;
    groups.setUint32(to, value);
  }
  return inflated(new Uint8Array(groups.buffer, 0, Number(dataset.bytes)), "gzip");
}

async function workerAddress() {
  const script = new Blob([await embedded("worker").text()], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  const types = Reflect.get(window, "trustedTypes");
  const policy = types?.createPolicy("worker", { createScriptURL: () => address });
  return policy?.createScriptURL("") ?? address;
}

let jobsAtWork = 0;

/**
 * Shows the progress bar until the job is over, and any fault of the page's own.
 * @template Result
 * @param {() => Promise<Result>} job
 */
async function working(job) {
  jobsAtWork++;
  part("progress").setAttribute("aria-busy", "true");
  try {
    return await job();
  } catch (error) {
    showDialog("That did not work", error instanceof Error ? error.message : `${error}`);
    return null;
  } finally {
    if (!--jobsAtWork) part("progress").setAttribute("aria-busy", "false");
  }
}

/**
 * As `coalesced`, with the progress bar. Stop also drops the run that is still to come.
 * @param {() => Promise<void>} job
 */
function stoppable(job) {
  let isStopped = false;
  part("stop").addEventListener("click", () => {
    isStopped = true;
  });
  const run = coalesced(async () => (isStopped ? undefined : job()));
  return () => {
    isStopped = false;
    return working(run);
  };
}

/** One worker, which runs one command at a time. */
class Lane {
  /**
   * @param {Promise<[string, WebAssembly.Module]>} parts The worker's address, and the program.
   * @param {boolean} readsAll Its commands may read most of the user's files.
   */
  constructor(parts, readsAll) {
    this.parts = parts;
    this.readsAll = readsAll;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Files | null} Those that the worker has. */
    this.files = null;
    /** @type {((outcome: Outcome) => void) | null} Ends the command that is running. */
    this.finish = null;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.stops = 0;
  }

  /**
   * @param {Order} order
   * @param {Files} files
   * @param {AbortSignal} [signal] Says that the outcome is no longer needed.
   */
  run(order, files, signal) {
    const { stops } = this;
    const outcome = this.queue.then(async () => {
      const parts = await this.parts;
      return stops === this.stops && !signal?.aborted
        ? this.send(order, files, parts, signal)
        : STOPPED;
    });
    this.queue = outcome.catch(() => {});
    working(() => this.queue);
    return outcome;
  }

  /**
   * @param {Order} order
   * @param {Files} files
   * @param {[string, WebAssembly.Module]} parts
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  send(order, files, [address, wasm], signal) {
    /** A new worker costs more than to wait for a short command. */
    const PATIENCE_MS = 300;
    const bar = typedPart("progress-bar", HTMLProgressElement);
    const lacking = { wasm: this.worker ? null : wasm, files: this.files === files ? null : files };
    const worker = (this.worker ??= new Worker(address));
    const watch = setInterval(() => signal?.aborted && this.endWorker(STOPPED), PATIENCE_MS);
    this.files = files;
    worker.onmessage = ({ data }) => {
      if (data.total) bar.value = data.done / data.total;
      else this.finish?.(data);
    };
    worker.onerror = ({ message }) =>
      this.endWorker({ ...STOPPED, err: `This browser cannot run the program. ${message ?? ""}` });
    worker.postMessage({ ...order, ...lacking, readsAll: this.readsAll });
    return new Promise((done) => {
      this.finish = (outcome) => {
        clearInterval(watch);
        if (this.readsAll) bar.removeAttribute("value");
        this.finish = null;
        done(outcome);
      };
    });
  }

  /** @param {Outcome} outcome Of the command that is running. */
  endWorker(outcome) {
    this.worker?.terminate();
    this.worker = this.files = null;
    this.finish?.(outcome);
  }

  stop() {
    this.stops++;
    if (this.finish) this.endWorker(STOPPED);
  }
}

/**
 * @typedef {{extra?: Files, printsBytes?: boolean, signal?: AbortSignal}} Manner
 *     The `extra` files are seen by this command alone.
 */

class Program {
  constructor() {
    const wasm = embedded("wasm").arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
    const parts = Promise.all([workerAddress(), wasm]);
    this.work = new Lane(parts, true);
    /** Text is drawn at once, however long the other work takes. */
    this.drawing = new Lane(parts, false);
    /** @type {Files} Never changed, only replaced. */
    this.files = new Map();
    /** The code page of file names; empty for the program's own rule. */
    this.encoding = "";
    this.run(["render", "--help"]).catch(() => {}); // Its worker starts while the user picks files.
    part("stop").addEventListener("click", () => {
      this.work.stop();
      this.drawing.stop();
    });
  }

  /** The options for any command that reads the user's files. */
  get reading() {
    return this.encoding ? ["--encoding", this.encoding] : [];
  }

  /**
   * @param {string[]} words
   * @param {Manner} manner
   */
  run(words, { extra = new Map(), printsBytes = false, signal } = {}) {
    const lane = words[0] === "render" ? this.drawing : this.work;
    return lane.run({ words, extra, printsBytes }, this.files, signal);
  }

  /**
   * The `report` is null if the command did not come as far as to print one.
   * @param {string[]} words
   * @param {Manner} [manner]
   */
  async ask([command, ...words], manner) {
    const outcome = await this.run([command, "--format=json", ...words], manner);
    return { ...outcome, report: outcome.out ? JSON.parse(outcome.out) : null };
  }
}
