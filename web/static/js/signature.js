// Remembers who decides, in this browser. A reason is never filled in: the last one was given for
// something else.

const NAME = "by";

/** @param {ParentNode} part */
export function fillInName(part) {
  for (const field of part.querySelectorAll(`input[name=${NAME}]`)) {
    if (field instanceof HTMLInputElement) {
      field.value ||= localStorage.getItem(NAME) ?? "";
      // Where keys decide, a name that is typed must not land on the page.
      if (!field.value && "first" in field.dataset) field.focus();
    }
  }
}

document.addEventListener("submit", ({ target }) => {
  const name = target instanceof HTMLFormElement && new FormData(target).get(NAME);
  if (typeof name === "string" && name.trim()) localStorage.setItem(NAME, name);
});
fillInName(document);
