// Remembers who decides, in this browser. A reason is never filled in: the last one was given for
// something else.

const NAME = "by";

for (const field of document.querySelectorAll(`input[name=${NAME}]`)) {
  if (field instanceof HTMLInputElement) {
    field.value ||= localStorage.getItem(NAME) ?? "";
    // Where keys decide, a name that is typed must not land on the page.
    if (!field.value && "first" in field.dataset) field.focus();
    field.form?.addEventListener("submit", () => {
      if (field.value.trim()) localStorage.setItem(NAME, field.value);
    });
  }
}
