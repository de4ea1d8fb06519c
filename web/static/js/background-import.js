// Sends files to the API and follows their import to its end.

const POLL_MILLIS = 250;
const REMEMBERED = "running import";

/** @typedef {(phase: string, done: number, total: number) => void} OnProgress */

/**
 * @param {FormData} files
 * @param {URLSearchParams} options
 * @param {OnProgress} onProgress
 * @param {AbortSignal} signal asks for the import to be cancelled
 * @returns {Promise<ImportStatus>} once it is no longer running
 */
export async function runImport(files, options, onProgress, signal) {
  return follow(await upload(files, options, onProgress, signal), onProgress, signal);
}

/**
 * The import that this tab had begun when it was reloaded or left.
 *
 * @returns {ImportStatus | null}
 */
export function interruptedImport() {
  const id = sessionStorage.getItem(REMEMBERED);
  return id ? { state: "running", id } : null;
}

/**
 * @param {ImportStatus} first
 * @param {OnProgress} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<ImportStatus>} once it is no longer running
 */
export async function follow(first, onProgress, signal) {
  let status = first;
  if (status.id) sessionStorage.setItem(REMEMBERED, status.id);
  while (status.state === "running") {
    onProgress(status.phase ?? "waiting", status.done ?? 0, status.total ?? 0);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    const response = await fetch(`/api/v1/imports/${status.id}`, {
      method: signal.aborted ? "DELETE" : "GET",
    });
    status = statusOf(response.ok, await response.json());
  }
  sessionStorage.removeItem(REMEMBERED);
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
