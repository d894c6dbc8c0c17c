// Changes one line of a text file. Every other byte of it stays as it is.

/** @typedef {{file: string, line: number, column?: number}} LinePlace Both count from 1. */

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/**
 * Where a line starts, and where its line end does.
 * @param {Uint8Array} bytes
 * @param {number} line
 */
function lineSpan(bytes, line) {
  let start = 0;
  for (let i = 1; i < line; i++) start = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
  const feed = bytes.indexOf(LINE_FEED, start);
  const end = feed < 0 ? bytes.length : feed;
  return [start, end > start && bytes[end - 1] === CARRIAGE_RETURN ? end - 1 : end];
}

/**
 * Throws if the line could not be given back as it is.
 * @param {Uint8Array} bytes
 */
function lineText(bytes) {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (/[\0\r\ufffd]/.test(text)) {
    throw new Error("This line is not plain UTF-8. Change it in a text editor.");
  }
  return text;
}

/**
 * @param {Uint8Array} bytes The file.
 * @param {LinePlace} place
 * @param {(changed: Content) => void} save
 */
function editLine(bytes, { file, line, column = 1 }, save) {
  const [start, end] = lineSpan(bytes, line);
  const text = lineText(bytes.subarray(start, end));
  const dialog = typedPart("editor", HTMLDialogElement);
  const box = typedPart("editor-text", HTMLTextAreaElement);
  const lineEnd = bytes.includes(CARRIAGE_RETURN) ? "\r\n" : "\n";
  const finish = () => {
    dialog.close();
    if (box.value === text) return;
    const lines = box.value.replaceAll("\n", lineEnd);
    save(new Blob([bytes.subarray(0, start), lines, bytes.subarray(end)]));
  };
  part("editor-title").textContent = `${file}, line ${line}`;
  part("save-line").onclick = finish;
  part("cancel-line").onclick = () => dialog.close();
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish();
  };
  box.value = text;
  const caret = [...text].slice(0, column - 1).join("").length;
  box.setSelectionRange(caret, caret);
  dialog.showModal();
}
