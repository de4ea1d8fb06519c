// The start page's form, with dropping, folders, progress and cancelling. It also works without this.

import { follow, interruptedImport, runImport } from "./background-import.js";
import { element, find } from "./dom.js";
import { chosenFiles, filesOf } from "./dropped-files.js";
import { Preview } from "./preview.js";

/** @typedef {import("./background-import.js").Input} Input */

const form = find(document, "form.upload", HTMLFormElement);
const fileInput = find(form, "input[name=file]", HTMLInputElement);
const folderInput = find(form, "input[webkitdirectory]", HTMLInputElement);
const submit = find(form, "button.primary", HTMLButtonElement);
const running = find(document, ".running", HTMLElement);
const phaseName = find(running, "[role=status]", HTMLElement);
const bar = find(running, "progress", HTMLProgressElement);
const outcome = find(document, "#outcome", HTMLElement);
const pasting = document.querySelector(".paste form");

/** The snapshot whose kept tables take the place of files, if any. */
const kept = form.dataset.kept ?? "";

/** @type {AbortController | null} */
let current = null;
/** @type {Preview | null} that of the pasted cells, while it is shown */
let pastedPreview = null;

/**
 * Imports in one step, unless a question is open.
 *
 * @param {Input} input
 * @param {boolean} ask false once the user has seen the preview
 */
async function importFiles(input, ask = true) {
  // Who comes to settle a reading has something to change, even if nothing is asked.
  if (ask && new URLSearchParams(location.search).has("settle")) return preview(input);
  if (current) {
    caution("An import is running. Wait for it or cancel it, and then give these files again.");
    return;
  }
  const parts = new FormData();
  for (const { file, name } of input.files) parts.append("file", file, name);
  // A multipart body may not be empty.
  parts.append("from", "page");
  const options = new URLSearchParams({ ask: String(ask), ...(kept && { kept }) });
  const fields = new FormData(form);
  if (input.pasted) fields.set("name", pastedName());
  for (const [name, value] of fields) {
    if (typeof value === "string" && value.trim()) options.append(name, value.trim());
  }
  for (const field of form.querySelectorAll("input[data-option]")) {
    if (field instanceof HTMLInputElement && field.value.trim()) {
      options.append("with", `${field.dataset.option}=${field.value}`);
    }
  }
  await watch((signal) => runImport(parts, options, input, showProgress, signal), input);
}

/**
 * @param {(signal: AbortSignal) => Promise<ImportStatus>} run
 * @param {Input} input
 */
async function watch(run, input) {
  current = new AbortController();
  showRunning(true);
  try {
    const status = await run(current.signal);
    if (status.problem?.mapping) await preview(input);
    else showEnd(status);
  } catch {
    caution("Stemma cannot be reached. Check that it is running, and try again.");
  } finally {
    current = null;
    showRunning(false);
  }
}

/** @param {Input} input */
function preview(input) {
  const like = kept ? "" : find(form, "[name=follows]", HTMLSelectElement).value;
  const shown = new Preview(input.files, like, kept, {
    onImport: (files) => importFiles({ ...input, files }, false),
    onProblem: (problem) => showEnd({ state: "failed", problem }),
  });
  pastedPreview = input.pasted ? shown : null;
  return shown.showIn(outcome);
}

/**
 * @param {Event} event
 * @param {Input} input
 */
function submitFiles(event, input) {
  event.preventDefault();
  if (event instanceof SubmitEvent && event.submitter?.matches(".previewing")) preview(input);
  else importFiles(input);
}

/** @param {string} message */
function caution(message) {
  outcome.replaceChildren(element("p", "caution", message));
}

function pastedName() {
  return find(document, ".paste [name=name]", HTMLInputElement).value.trim();
}

/** Its name counts in a snapshot's id, so that the same cells under another name are another one. */
function pastedFiles() {
  const name = `${pastedName().replace(/[/\\"]/g, " ") || "Pasted cells"}.tsv`;
  const cells = find(document, ".paste textarea", HTMLTextAreaElement).value;
  return [{ name, file: new File([cells], name) }];
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  running.hidden = !isRunning;
  submit.disabled = isRunning;
  if (isRunning) {
    pastedPreview = null;
    outcome.replaceChildren();
    running.scrollIntoView({ block: "center" });
  }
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
    caution("The import was cancelled. Nothing was stored.");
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
  submitFiles(event, { files: fileInput.files ? chosenFiles(fileInput.files) : [] }),
);

pasting?.addEventListener("submit", (event) =>
  submitFiles(event, { files: pastedFiles(), pasted: true }),
);
pasting?.addEventListener("input", ({ target }) =>
  pastedPreview?.change(pastedFiles(), target instanceof HTMLTextAreaElement),
);

for (const button of document.querySelectorAll("button.previewing"))
  button.removeAttribute("hidden");

const interrupted = interruptedImport();
if (interrupted) {
  watch((signal) => follow(interrupted.status, showProgress, signal), interrupted.input);
} else if (kept) {
  preview({ files: [] });
}

const folderButton = find(form, "button.folder", HTMLButtonElement);
folderButton.hidden = false;
folderButton.addEventListener("click", () => folderInput.click());
folderInput.addEventListener("change", () => {
  if (folderInput.files?.length) importFiles({ files: chosenFiles(folderInput.files) });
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
  if (event.dataTransfer?.files.length && !kept)
    importFiles({ files: await filesOf(event.dataTransfer) });
});
