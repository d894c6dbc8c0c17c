// The program behind the page. It runs one command at a time, in a worker that can be stopped.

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
    working(run);
  };
}

class Program {
  constructor() {
    this.parts = Promise.all([workerAddress(), embedded("wasm").arrayBuffer()]);
    this.bar = typedPart("progress-bar", HTMLProgressElement);
    /** @type {Files} Never changed, only replaced. */
    this.files = new Map();
    /** @type {{worker: Worker, files: Files, finish: (outcome: Outcome) => void} | null} */
    this.running = null;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.stops = 0;
    /** The code page of file names; empty for the program's own rule. */
    this.encoding = "";
    part("stop").addEventListener("click", () => this.stop());
  }

  /** The options for any command that reads the user's files. */
  get reading() {
    return this.encoding ? ["--encoding", this.encoding] : [];
  }

  /**
   * @param {string[]} words
   * @param {Files} extra
   * @param {boolean} printsBytes
   * @returns {Promise<Outcome>}
   */
  run(words, extra = new Map(), printsBytes = false) {
    const { stops, files } = this;
    const outcome = this.queue.then(() =>
      stops === this.stops ? this.send({ words, extra, printsBytes }, files) : STOPPED,
    );
    this.queue = outcome.catch(() => {});
    working(() => this.queue);
    return outcome;
  }

  /**
   * The `report` is null if the command did not come as far as to print one.
   * @param {string[]} words
   * @param {Files} [extra]
   */
  async ask(words, extra) {
    const outcome = await this.run(["--format=json", ...words], extra);
    return { ...outcome, report: outcome.out ? JSON.parse(outcome.out) : null };
  }

  /**
   * @param {Order} order
   * @param {Files} files
   * @returns {Promise<Outcome>}
   */
  async send(order, files) {
    const [address, wasm] = await this.parts;
    const { running } = this;
    const worker = running?.worker ?? new Worker(address);
    this.bar.removeAttribute("value");
    return new Promise((finish) => {
      this.running = { worker, files, finish };
      worker.onmessage = ({ data }) => {
        if (data.total) this.bar.value = data.done / data.total;
        else finish(data);
      };
      worker.onerror = ({ message }) => {
        finish({ ...STOPPED, err: `This browser cannot run the program. ${message ?? ""}` });
        this.stop();
      };
      const lacking = {
        wasm: running ? null : wasm,
        files: running?.files === files ? null : files,
      };
      worker.postMessage({ ...order, ...lacking });
    });
  }

  stop() {
    this.stops++;
    this.running?.worker.terminate();
    this.running?.finish(STOPPED);
    this.running = null;
  }
}
