// Lets files be dropped anywhere on the start page. Without this script the form still works.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.upload"));
const input = /** @type {HTMLInputElement} */ (form.querySelector("input[type=file]"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("dragging");
});

document.addEventListener("dragleave", () => form.classList.remove("dragging"));

document.addEventListener("drop", (event) => {
  event.preventDefault();
  form.classList.remove("dragging");
  const dropped = event.dataTransfer;
  if (!dropped?.files.length) return;
  if ([...dropped.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
    status.textContent = "That is a folder. Drop the files in it, or a ZIP of it.";
    return;
  }
  input.files = dropped.files;
  form.requestSubmit();
});

form.addEventListener("submit", () => {
  button.disabled = true;
  status.textContent = "Importing and auditing…";
});

// Back may restore the page just as it was left.
window.addEventListener("pageshow", () => {
  button.disabled = false;
  status.textContent = "";
});
