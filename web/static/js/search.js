// A search that fails must not leave the results of an earlier one on the page.

import { element, find } from "./dom.js";

/** @param {string} reason */
function fail(reason) {
  const message = element("p", "caution", `The search failed. ${reason}`);
  message.role = "alert";
  find(document, "#results", HTMLElement).replaceChildren(message);
}

document.addEventListener("htmx:sendError", () => fail("Stemma did not answer."));
document.addEventListener("htmx:responseError", (event) => {
  const answer = event instanceof CustomEvent ? event.detail.xhr.responseText : "";
  const page = new DOMParser().parseFromString(answer, "text/html");
  fail(page.querySelector("main p")?.textContent ?? "");
});
