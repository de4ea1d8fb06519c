// Keeps the ticks of a list and the lines of the claim's form the same. The lines are what counts,
// so a choice outlasts a new search, and another page of the list.

import { find } from "./dom.js";

const form = find(document, "form#claim", HTMLFormElement);
const names = find(form, "textarea", HTMLTextAreaElement);
const count = find(document, ".claim summary [role=status]", HTMLElement);
const KEPT_AS = `chosen for ${form.getAttribute("action")}`;

const lines = () => names.value.split("\n").filter((line) => line.trim());

/** @param {string} name */
const keyOf = (name) =>
  name
    .trim()
    .toLowerCase()
    .replace(/^(https?:\/\/(dx\.)?doi\.org\/|doi:\s*)/, "");

/** @param {HTMLInputElement} box */
const namesOf = (box) => [box.value, box.dataset.id ?? "", box.dataset.name ?? ""].map(keyOf);

function tick() {
  const chosen = new Set(lines().map(keyOf));
  for (const box of document.querySelectorAll("input.tick")) {
    if (box instanceof HTMLInputElement) box.checked = namesOf(box).some((key) => chosen.has(key));
  }
  count.textContent = chosen.size ? `${chosen.size} chosen` : "";
  sessionStorage.setItem(KEPT_AS, names.value);
}

document.addEventListener("change", ({ target: box }) => {
  if (!(box instanceof HTMLInputElement && box.matches(".tick"))) return;
  const others = lines().filter((line) => !namesOf(box).includes(keyOf(line)));
  names.value = [...others, ...(box.checked ? [box.value] : [])].join("\n");
  tick();
});
names.addEventListener("input", tick);
document.addEventListener("htmx:afterSwap", tick);
form.addEventListener("submit", () => sessionStorage.removeItem(KEPT_AS));
form.addEventListener("formdata", ({ formData }) => formData.delete("ticked"));
names.value ||= sessionStorage.getItem(KEPT_AS) ?? "";
tick();
