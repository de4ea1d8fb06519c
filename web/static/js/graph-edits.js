// Sends the forms for an edit that stand beside a drawing, without leaving the page.

import { find } from "./dom.js";
import { fillInName } from "./signature.js";
import "./suggestions.js";

/** The status of an edit that was turned back only for its warnings. */
const WARNED = 422;

/**
 * @param {HTMLFormElement} form
 * @param {string} message
 * @param {boolean} mayInsist
 */
function refuse(form, message, mayInsist) {
  const alert = find(form, "[role=alert]", HTMLElement);
  alert.textContent = message;
  alert.hidden = false;
  find(form, ".anyway", HTMLElement).hidden = !mayInsist;
  alert.scrollIntoView({ block: "nearest" });
}

/**
 * Gives the page that follows if the edit was saved. Otherwise the form says why it was not.
 *
 * @param {HTMLFormElement} form
 * @returns {Promise<{ page: Document, address: string } | undefined>}
 */
export async function save(form) {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  try {
    const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.ok) return { page, address: response.url };
    const why = page.querySelector("[role=alert]:not([hidden])") ?? page.querySelector("main p");
    const saved = response.redirected ? "It was saved, but could not be drawn. " : "";
    refuse(form, saved + (why?.textContent ?? ""), response.status === WARNED);
  } catch {
    refuse(form, "Stemma did not answer. Reload the page to see whether it was saved.", false);
  }
  return undefined;
}

/** @param {HTMLElement} panel */
export function wireEdits(panel) {
  panel.addEventListener(
    "toggle",
    ({ target }) => {
      if (!(target instanceof HTMLDetailsElement && target.open)) return;
      fillInName(target);
      target
        .querySelector("input:not([type=hidden]), textarea")
        ?.scrollIntoView({ block: "nearest" });
    },
    { capture: true },
  );
  // Consent was given to a warning about what the form said before.
  panel.addEventListener("input", ({ target }) => {
    const form =
      target instanceof Element && !target.closest(".anyway") && target.closest("form.edit");
    if (form) find(form, ".anyway input", HTMLInputElement).checked = false;
  });
}
