// Remembers who decides and why. The name stays in this browser, and the reason only in this tab.

for (const [name, storage] of Object.entries({ by: localStorage, reason: sessionStorage })) {
  for (const field of document.querySelectorAll(`input[name=${name}]`)) {
    if (field instanceof HTMLInputElement) {
      field.value ||= storage.getItem(name) ?? "";
      field.form?.addEventListener("submit", () => {
        if (field.value.trim()) storage.setItem(name, field.value);
      });
    }
  }
}
