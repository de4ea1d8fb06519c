// Sends files to the API and follows their import to its end.

const POLL_MILLIS = 250;

/**
 * @typedef {(phase: string, done: number, total: number) => void} OnProgress
 * @typedef {object} Input what is to be imported
 * @property {import("./dropped-files.js").NamedFile[]} files
 * @property {boolean} [pasted] whether they are pasted cells
 */

/**
 * @param {FormData} files
 * @param {URLSearchParams} options
 * @param {Input} input remembered, in case the page is reloaded and the import ends in a question
 * @param {OnProgress} onProgress
 * @param {AbortSignal} signal asks for the import to be cancelled
 * @returns {Promise<ImportStatus>} once it is no longer running
 */
export async function runImport(files, options, input, onProgress, signal) {
  const status = await upload(files, options, onProgress, signal);
  // With this entry of the history, so that no other visit to the page takes it for its own.
  if (status.id) history.replaceState({ status, input }, "");
  return follow(status, onProgress, signal);
}

/**
 * The import that this page had begun when it was reloaded or left.
 *
 * @returns {{status: ImportStatus, input: Input} | null}
 */
export function interruptedImport() {
  return history.state?.status ? history.state : null;
}

/**
 * @param {ImportStatus} first
 * @param {OnProgress} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<ImportStatus>} once it is no longer running
 */
export async function follow(first, onProgress, signal) {
  let status = first;
  while (status.state === "running") {
    onProgress(status.phase ?? "waiting", status.done ?? 0, status.total ?? 0);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    const response = await fetch(`/api/v1/imports/${status.id}`, {
      method: signal.aborted ? "DELETE" : "GET",
    });
    status = statusOf(response.ok, await response.json());
  }
  history.replaceState(null, "");
  return status;
}

/**
 * Fetch cannot report how much it has sent.
 *
 * @param {FormData} files
 * @param {URLSearchParams} options
 * @param {OnProgress} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<ImportStatus>}
 */
function upload(files, options, onProgress, signal) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    request.open("POST", `/api/v1/snapshots?${options}`);
    request.setRequestHeader("Prefer", "respond-async");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress("uploading", loaded, total);
    // Once the server has all the files it will start, and only its answer tells what to cancel.
    request.upload.onload = () => signal.removeEventListener("abort", abort);
    request.onload = () => resolve(statusOf(request.status === 202, request.response));
    request.onabort = () => resolve({ state: "cancelled" });
    request.onerror = () => reject(new Error("The upload failed"));
    signal.addEventListener("abort", abort);
    request.send(files);
  });
}

/**
 * @param {boolean} ok
 * @param {ImportStatus & Problem} answer
 * @returns {ImportStatus}
 */
function statusOf(ok, answer) {
  return ok ? answer : { state: "failed", problem: answer };
}
