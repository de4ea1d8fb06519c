// Works through findings or conclusions by keyboard, in their list and on a finding's own page.

const rows = [...document.querySelectorAll(".queued .findings > li")];
const all = document.querySelector("input[name=all]");

/** @param {Element | undefined} row */
function boxOf(row) {
  const box = row?.querySelector("input");
  return box instanceof HTMLInputElement ? box : null;
}

function currentRow() {
  return rows.find((row) => row.contains(document.activeElement));
}

/** @param {string} selector */
function press(selector) {
  const control = document.querySelector(selector);
  if (control instanceof HTMLElement) control.click();
}

/** @param {1 | -1} step past the end of the list, to the next page or finding */
function move(step) {
  const row = currentRow();
  const next = rows[row ? rows.indexOf(row) + step : 0];
  if (next) next.querySelector("a")?.focus();
  else press(step > 0 ? ".pager a[rel=next]" : ".pager a[rel=prev]");
}

function unticked() {
  return rows.map(boxOf).flatMap((box) => (box && !box.checked ? [box] : []));
}

function selectedCount() {
  return rows.filter((row) => boxOf(row)?.checked).length;
}

/** The button of the mark that a key has asked for, while its reason is being typed. */
let awaitingReason = "";

/** @param {string} status for those that are selected, or else for the one in focus */
function mark(status) {
  if (selectedCount() === 0 && !(all instanceof HTMLInputElement && all.checked))
    boxOf(currentRow())?.click();
  awaitingReason = `button[name=status][value=${status}]`;
  press(awaitingReason);
}

document
  .querySelector("button[value=accepted]")
  ?.closest("form")
  ?.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && awaitingReason) {
      press(awaitingReason);
    }
  });

/** @type {Record<string, () => void>} */
const actions = {
  j: () => move(1),
  k: () => move(-1),
  x: () => boxOf(currentRow())?.click(),
  c: () => mark("confirmed"),
  a: () => mark("accepted"),
};

document.addEventListener("keydown", (event) => {
  const typing =
    event.target instanceof Element &&
    event.target.matches("input:not([type=checkbox]), select, textarea");
  const action = actions[event.key];
  if (action && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});

// Renewing needs no reason, but does need a name.
for (const button of document.querySelectorAll("button[formnovalidate]")) {
  button.addEventListener("click", (event) => {
    const name = document.querySelector("input[name=by]");
    if (name instanceof HTMLInputElement && !name.reportValidity()) event.preventDefault();
  });
}

// What was marked is told once, and not again at a reload.
const address = new URL(location.href);
if (address.searchParams.has("marked")) {
  address.searchParams.delete("marked");
  history.replaceState(history.state, "", address);
}

// After marking, go on from the finding that came next.
const NEXT = "next finding";
rows
  .find((row) => boxOf(row)?.value === sessionStorage.getItem(NEXT))
  ?.querySelector("a")
  ?.focus();
sessionStorage.removeItem(NEXT);

const status = document.querySelector(".marking .selected");
if (all instanceof HTMLInputElement && status) {
  document.querySelector(".marking .keys")?.removeAttribute("hidden");
  all.form?.addEventListener("change", ({ target }) => {
    if (target === all) {
      for (const box of rows.map(boxOf)) if (box) box.checked = all.checked;
    }
    const leftOut = unticked().length;
    if (all.checked) status.textContent = leftOut === 0 ? "" : `All but ${leftOut} selected`;
    else status.textContent = selectedCount() === 0 ? "" : `${selectedCount()} selected`;
  });
  all.form?.addEventListener("formdata", ({ formData }) => {
    if (all.checked) for (const box of unticked()) formData.append("except", box.value);
  });
  all.form?.addEventListener("submit", (event) => {
    if (selectedCount() === 0 && !all.checked && !event.submitter?.matches("[name=only]")) {
      event.preventDefault();
      status.textContent = "Select some first";
    } else if (!all.checked) {
      const last = rows
        .map((row) => boxOf(row)?.checked || row.contains(event.submitter))
        .lastIndexOf(true);
      sessionStorage.setItem(NEXT, boxOf(rows[last + 1])?.value ?? "");
    }
  });
}
