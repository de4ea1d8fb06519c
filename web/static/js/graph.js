// The explorer in figure.graph. The server draws it from the page's address, so Back and a pasted
// link work. This takes each step without leaving the page, and keeps the reader's place.

import { find } from "./dom.js";
import { cardsIn, cardWith } from "./graph-cards.js";
import { save, wireEdits } from "./graph-edits.js";
import { wireFind } from "./graph-find.js";
import { wireKeys } from "./graph-keys.js";
import { Viewport } from "./graph-viewport.js";
import { wireLights } from "./lights.js";

const figure = find(document, "figure.graph", HTMLElement);
const stage = find(figure, ".graph-stage", HTMLElement);
const panel = find(figure, ".graph-panel", HTMLElement);
const viewport = new Viewport(figure);
const isNarrow = matchMedia("(max-width: 50rem)").matches;

/** Steps are taken one after another, since each begins where the last one ended. */
let steps = Promise.resolve();
let waiting = 0;

/** @param {string} id */
function select(id) {
  for (const card of cardsIn(stage)) {
    const isSelected = card.dataset.card === id;
    card.classList.toggle("selected", isSelected);
    card.tabIndex = isSelected ? 0 : -1;
  }
}

/**
 * @param {URL} address
 * @returns {Promise<Document>}
 */
async function load(address) {
  const asked = new URL(address);
  if (isNarrow) asked.searchParams.set("width", "column");
  const response = await fetch(asked);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok) throw new Error(page.querySelector("main p")?.textContent ?? "");
  return page;
}

/**
 * @param {Document} page
 * @param {string[]} anchors the first of these cards that is in both drawings stays where it is
 */
function show(page, anchors) {
  const known = new Set(
    cardsIn(stage).map((card) => card.dataset.card + (card.dataset.name ?? "")),
  );
  const view = figure.dataset.view;
  const places = anchors.map((id) => viewport.placeOf(cardWith(stage, id)));
  const focused = document.activeElement;
  const focusedCard = focused instanceof SVGElement ? focused.dataset.card : undefined;
  const wasInPanel = panel.contains(focused);

  for (const part of document.querySelectorAll("[data-part]")) {
    const name = part.getAttribute("data-part");
    part.replaceChildren(...(page.querySelector(`[data-part=${name}]`)?.childNodes ?? []));
  }
  Object.assign(figure.dataset, find(page, "figure.graph", HTMLElement).dataset);
  select(figure.dataset.selected ?? "");

  const selected = cardWith(stage, figure.dataset.selected);
  const kept = anchors.findIndex((id, i) => places[i] && cardWith(stage, id));
  if (kept < 0 || view !== figure.dataset.view) {
    viewport.redrawn();
  } else {
    viewport.redrawn(cardWith(stage, anchors[kept]), places[kept]);
    const opened = cardsIn(stage).filter(
      (card) => !known.has(card.dataset.card + (card.dataset.name ?? "")),
    );
    viewport.revealAll([selected, ...opened.filter((card) => card.matches(".fold")), ...opened]);
  }

  if (focusedCard) (cardWith(stage, focusedCard) ?? selected)?.focus({ preventScroll: true });
  if (wasInPanel) panel.focus({ preventScroll: true });
  figure.dispatchEvent(new Event("drawn"));
}

/**
 * @param {() => URL} destination is asked once the steps before it are done
 * @param {string[]} anchors
 * @param {"pushState" | "replaceState"} [entry] how it enters the history, if it is not there
 */
function go(destination, anchors, entry) {
  waiting++;
  figure.setAttribute("aria-busy", "true");
  steps = steps.then(async () => {
    try {
      const address = destination();
      const page = await load(address);
      if (entry) history[entry](null, "", address);
      show(page, anchors);
    } catch (error) {
      // The panel is still that of the card before.
      select(figure.dataset.selected ?? "");
      const reason = error instanceof Error ? error.message : "";
      find(figure, "figcaption p", HTMLElement).textContent =
        `That could not be drawn. ${reason} Try again, or reload the page.`;
    }
    figure.setAttribute("aria-busy", String(--waiting > 0));
  });
  return steps;
}

const current = () => new URL(location.href);

/**
 * A fold gives way to what it holds, and then the record that it hangs on stands in for it.
 *
 * @param {string} [id]
 */
function anchorsOf(id = figure.dataset.selected ?? "") {
  const record = id.replace(/^(up|down):/, "");
  return [record, id, cardsIn(stage)[0]?.dataset.card ?? ""];
}

/** @param {SVGElement} card */
function choose(card) {
  const id = card.dataset.card ?? card.dataset.from ?? "";
  select(id);
  figure.classList.add("chosen");
  if (!card.classList.contains("record")) {
    go(() => new URL(card.getAttribute("href") ?? "", location.href), anchorsOf(id), "pushState");
    return;
  }
  // Its panel is about to be replaced, and must not be acted on meanwhile.
  panel.inert = true;
  const selecting = () => {
    const address = new URL(figure.dataset.here ?? "", location.href);
    address.searchParams.set("selected", id);
    return address;
  };
  go(selecting, anchorsOf(id), "replaceState").then(() => {
    panel.inert = false;
  });
}

/** @param {HTMLFormElement} form */
function edit(form) {
  if (figure.getAttribute("aria-busy") === "true") return;
  waiting++;
  figure.setAttribute("aria-busy", "true");
  steps = steps.then(async () => {
    const saved = await save(form);
    if (saved) {
      history.replaceState(null, "", saved.address);
      show(saved.page, anchorsOf());
    }
    figure.setAttribute("aria-busy", String(--waiting > 0));
  });
}

figure.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link instanceof SVGElement) {
    event.preventDefault();
    // A second click is part of a double one.
    if (event.detail < 2) choose(link);
  } else if (link.hasAttribute("data-step")) {
    event.preventDefault();
    go(() => new URL(link.href), anchorsOf(), "pushState");
  }
});

stage.addEventListener("dblclick", ({ target }) => {
  const page = target instanceof Element && target.closest(".record")?.getAttribute("href");
  // After the first click's step, whose entry in the history would cancel this in Firefox.
  if (page) steps.then(() => location.assign(page));
});

figure.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (event.target.matches(".edit")) {
    edit(event.target);
    return;
  }
  const address = new URL(event.target.action);
  for (const [name, value] of new FormData(event.target))
    address.searchParams.append(name, String(value));
  go(() => address, anchorsOf(), "replaceState");
});

window.addEventListener("popstate", () => go(current, anchorsOf()));

/** A large ancestry is traced after the page has come. The server keeps the result for the next request. */
async function addPendingOrigins() {
  const pending = document.querySelector("a[data-pending]");
  if (pending instanceof HTMLAnchorElement && (await fetch(pending.href)).ok) {
    await go(current, anchorsOf());
  }
}

figure.classList.add("live");
select(figure.dataset.selected ?? "");
viewport.redrawn();
wireKeys(stage, panel, viewport);
wireFind(figure, viewport);
wireEdits(panel);
wireLights(stage);
figure.setAttribute("aria-busy", "false");
if (isNarrow && !current().searchParams.has("width")) go(current, []);
addPendingOrigins();
