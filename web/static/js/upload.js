// The start page's form, with dropping, folders, progress and cancelling. It also works without this.

import { runImport } from "./background-import.js";
import { element, find } from "./dom.js";
import { chosenFiles, filesOf } from "./dropped-files.js";

const form = find(document, "form.upload", HTMLFormElement);
const fileInput = find(form, "input[name=file]", HTMLInputElement);
const folderInput = find(form, "input[webkitdirectory]", HTMLInputElement);
const submit = find(form, "button.primary", HTMLButtonElement);
const running = find(form, ".running", HTMLElement);
const phaseName = find(running, "[role=status]", HTMLElement);
const bar = find(running, "progress", HTMLProgressElement);
const outcome = find(document, "#outcome", HTMLElement);

/** @type {AbortController | null} */
let current = null;

/** @param {import("./dropped-files.js").NamedFile[]} files */
async function importFiles(files) {
  if (current) return;
  const parts = new FormData();
  for (const { file, name } of files) parts.append("file", file, name);
  const options = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && value.trim()) options.set(name, value.trim());
  }

  current = new AbortController();
  showRunning(true);
  try {
    showEnd(await runImport(parts, options, showProgress, current.signal));
  } catch {
    outcome.replaceChildren(
      element("p", "caution", "Stemma cannot be reached. Check that it is running, and try again."),
    );
  } finally {
    current = null;
    showRunning(false);
  }
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  running.hidden = !isRunning;
  submit.disabled = isRunning;
  if (isRunning) outcome.replaceChildren();
}

/** @type {import("./background-import.js").OnProgress} */
function showProgress(phase, done, total) {
  phaseName.textContent = current?.signal.aborted ? "cancelling" : phase;
  bar.value = total ? done / total : 0;
}

/** @param {ImportStatus} status */
function showEnd({ state, snapshot, problem }) {
  if (state === "done") {
    location.assign(`/snapshots/${snapshot}`);
  } else if (problem) {
    outcome.replaceChildren(
      element("h2", "", "These files were not imported"),
      element("p", "", ...marked(problem.detail)),
      element("ol", "input-errors", ...(problem.errors ?? []).map(errorCard)),
    );
    outcome.scrollIntoView({ block: "nearest" });
  } else {
    outcome.replaceChildren(
      element("p", "caution", "The import was cancelled. Nothing was stored."),
    );
  }
}

/** @param {string} message what it quotes between backticks becomes code */
function marked(message) {
  return message
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/** @param {InputError} error */
function errorCard({ message, excerpt, file, line, column, pointer }) {
  const card = element("li", "card", element("p", "", ...marked(message)));
  if (excerpt)
    card.append(element("pre", "", excerpt.before, element("mark", "", excerpt.from || " ")));
  card.append(
    element("p", "meta", `${file}, line ${line}, column ${column} `, element("code", "", pointer)),
  );
  return card;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (fileInput.files) importFiles(chosenFiles(fileInput.files));
});

const pasting = find(document, ".paste form", HTMLFormElement);
pasting.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = "pasted cells.tsv";
  importFiles([
    { name, file: new File([find(pasting, "textarea", HTMLTextAreaElement).value], name) },
  ]);
});

const folderButton = find(form, "button.folder", HTMLButtonElement);
folderButton.hidden = false;
folderButton.addEventListener("click", () => folderInput.click());
folderInput.addEventListener("change", () => {
  if (folderInput.files?.length) importFiles(chosenFiles(folderInput.files));
  // Or choosing the same folder again, once it is mended, would be no change.
  folderInput.value = "";
});

find(running, "button", HTMLButtonElement).addEventListener("click", () => current?.abort());

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("dragging");
});
document.addEventListener("dragleave", () => form.classList.remove("dragging"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  form.classList.remove("dragging");
  if (event.dataTransfer?.files.length) importFiles(await filesOf(event.dataTransfer));
});
