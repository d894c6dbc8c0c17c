// What the page and its worker send each other.

/**
 * @typedef {Blob | Uint8Array} Content
 * @typedef {Map<string, Content>} Files By path.
 * @typedef {{words: string[], extra: Files, printsBytes: boolean, readsAll?: boolean,
 *     wasm?: WebAssembly.Module | null, files?: Files | null}} Order
 *     A command, and the files that only it sees. The last two are sent when the worker lacks them.
 * @typedef {{status: number, out: string, err: string, written: Files, bytes: Blob | null}} Outcome
 *     The `bytes` stand for `out` if the command prints no text.
 */
