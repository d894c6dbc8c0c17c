// Buttons, the dialog with what the program said, and the command line that does the same.

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function makeButton(label, action) {
  return Object.assign(make("button", "", label), { type: "button", onclick: action });
}

/**
 * Double quotes suit every shell, unless one of them reads something inside.
 * @param {string} word
 */
function shellWord(word) {
  if (/^[\w+,./:-]+$/.test(word)) return word;
  if (!/["$`\\!]/.test(word)) return `"${word}"`;
  // On Windows these are PowerShell's quotes.
  return `'${word.replaceAll("'", navigator.userAgent.includes("Windows") ? "''" : "'\\''")}'`;
}

/** @param {string[]} words */
const commandLine = (words) => ["fntc", ...words].map(shellWord).join(" ");

/**
 * @param {string} title
 * @param {string} text
 */
function showDialog(title, text) {
  part("dialog-title").textContent = title;
  part("dialog-text").textContent = text.trim();
  const dialog = typedPart("dialog", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}
