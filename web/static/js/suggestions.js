// Fills the list of a field that takes a name with the names that match what is typed.

let latest = new AbortController();

/** @param {Event} event */
async function suggest({ target: field, type }) {
  if (!(field instanceof HTMLInputElement && field.dataset.suggestions)) return;
  // A slow answer to an earlier keystroke must not replace a later one.
  latest.abort();
  if (type === "input") field.setCustomValidity("");
  latest = new AbortController();
  const query = new URLSearchParams({ q: field.value });
  try {
    const answer = await fetch(`${field.dataset.suggestions}?${query}`, { signal: latest.signal });
    if (!answer.ok || !field.list) return;
    field.list.innerHTML = await answer.text();
    // A long list is cut short, so only an empty one shows that nothing has this name.
    const isUnknown = field.value !== "" && field.list.options.length === 0;
    field.setCustomValidity(isUnknown ? (field.dataset.onlySuggested ?? "") : "");
  } catch {
    // The field works without suggestions.
  }
}

document.addEventListener("input", suggest);
document.addEventListener("focusin", suggest);
