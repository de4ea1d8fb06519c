// The start page's form, with dropping, folders, progress and cancelling. It also works without this.

import { follow, interruptedImport, runImport } from "./background-import.js";
import { element, find } from "./dom.js";
import { chosenFiles, filesOf } from "./dropped-files.js";
import { Preview } from "./preview.js";

/** @typedef {import("./dropped-files.js").NamedFile} NamedFile */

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

/**
 * Imports the files in one step, unless they leave a question open.
 *
 * @param {NamedFile[]} files
 * @param {boolean} ask false once the user has seen the preview
 */
async function importFiles(files, ask = true) {
  const parts = new FormData();
  for (const { file, name } of files) parts.append("file", file, name);
  const options = new URLSearchParams({ ask: String(ask) });
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && value.trim()) options.set(name, value.trim());
  }
  await watch((signal) => runImport(parts, options, showProgress, signal), files);
}

/**
 * @param {(signal: AbortSignal) => Promise<ImportStatus>} run
 * @param {NamedFile[]} files empty after a reload, which they do not survive
 */
async function watch(run, files) {
  if (current) return;
  current = new AbortController();
  showRunning(true);
  try {
    const status = await run(current.signal);
    if (status.problem?.mapping && files.length) await preview(files);
    else showEnd(status);
  } catch {
    outcome.replaceChildren(
      element("p", "caution", "Stemma cannot be reached. Check that it is running, and try again."),
    );
  } finally {
    current = null;
    showRunning(false);
  }
}

/** @param {NamedFile[]} files */
function preview(files) {
  return new Preview(files, find(form, "[name=follows]", HTMLSelectElement).value, {
    onImport: (mapped) => importFiles(mapped, false),
    onProblem: (problem) => showEnd({ state: "failed", problem }),
  }).showIn(outcome);
}

/**
 * @param {SubmitEvent} event
 * @param {NamedFile[]} files
 */
function submitFiles(event, files) {
  event.preventDefault();
  if (event.submitter?.matches(".previewing")) preview(files);
  else importFiles(files);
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

form.addEventListener("submit", (event) =>
  submitFiles(event, fileInput.files ? chosenFiles(fileInput.files) : []),
);

const pasting = find(document, ".paste form", HTMLFormElement);
pasting.addEventListener("submit", (event) => {
  const title = find(pasting, "[name=name]", HTMLInputElement).value.trim();
  const name = "pasted.tsv";
  find(form, "[name=name]", HTMLInputElement).value = title;
  submitFiles(event, [
    { name, file: new File([find(pasting, "textarea", HTMLTextAreaElement).value], name) },
  ]);
});

for (const button of document.querySelectorAll("button.previewing"))
  button.removeAttribute("hidden");

const interrupted = interruptedImport();
if (interrupted) watch((signal) => follow(interrupted, showProgress, signal), []);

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
