// Fills the list of a field that takes a name with the names that match what is typed.

/** @param {HTMLInputElement} field */
function suggestFor(field) {
  let latest = new AbortController();
  const suggest = async () => {
    // A slow answer to an earlier keystroke must not replace a later one.
    latest.abort();
    latest = new AbortController();
    const query = new URLSearchParams({ q: field.value });
    try {
      const answer = await fetch(`${field.dataset.suggestions}?${query}`, {
        signal: latest.signal,
      });
      if (answer.ok && field.list) field.list.innerHTML = await answer.text();
    } catch {
      // The field works without suggestions.
    }
  };
  field.addEventListener("input", suggest);
  field.addEventListener("focus", suggest);
}

for (const field of document.querySelectorAll("input[data-suggestions]")) {
  if (field instanceof HTMLInputElement) suggestFor(field);
}
