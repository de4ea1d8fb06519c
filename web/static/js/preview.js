// Shows how files would be read, and asks the server again whenever the user changes a choice.
import { element, find } from "./dom.js";

const MAPPING_FILE = "stemma-mapping.json";

/**
 * @typedef {import("./dropped-files.js").NamedFile} NamedFile
 * @typedef {object} Listener
 * @property {(files: NamedFile[]) => void} onImport given the files, with their mapping
 * @property {(problem: Problem) => void} onProblem
 */

export class Preview {
  /** @type {string[][]} the answers given so far, a list for each step that can be undone */
  #steps = [];
  /** @type {AbortController | undefined} */
  #request;
  /** @type {{html: string, steps: string[][], like: string} | undefined} what the server last confirmed */
  #shown;
  #renewal = Promise.resolve();
  #holder = document.createElement("div");
  #files;
  #like;
  #kept;
  #listener;

  /**
   * @param {NamedFile[]} files
   * @param {string} like the id of a snapshot whose mapping to start from, or nothing
   * @param {string} kept the id of a snapshot whose kept tables to read, or nothing
   * @param {Listener} listener
   */
  constructor(files, like, kept, listener) {
    // A link to this page may bring the first answer.
    const answers = new URLSearchParams(location.search).getAll("answer");
    if (answers.length > 0) this.#steps.push(answers);
    this.#kept = kept;
    this.#files = files;
    this.#like = like;
    this.#listener = listener;
    this.#holder.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.#answer([target], target.value);
    });
    this.#holder.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#press(target);
    });
  }

  /** @param {HTMLElement} place */
  async showIn(place) {
    place.replaceChildren(this.#holder);
    await this.#refresh();
    this.#holder.querySelector("h2")?.focus({ preventScroll: true });
    place.scrollIntoView();
  }

  /**
   * @param {NamedFile[]} files in place of those that it had
   * @param {boolean} afresh whether the answers so far may no longer fit
   */
  change(files, afresh) {
    this.#files = files;
    if (afresh) this.#steps = [];
    this.#refresh();
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { key, all, like, action } = button.dataset;
    if (key) {
      this.#answer([button], button.value);
    } else if (all) {
      this.#answer([...(button.closest("li")?.querySelectorAll("select") ?? [])], all);
    } else if (like !== undefined) {
      this.#like = like;
      this.#steps = [];
      this.#refresh();
    } else if (action === "undo") {
      this.#steps.pop();
      this.#refresh();
    } else if (action === "download" && !this.#request) {
      this.#download();
    } else if (action === "import") {
      this.#import();
    }
  }

  /** A click while the preview is being renewed counts for what it then shows, if that can be imported. */
  async #import() {
    await this.#renewal;
    if (this.#request || !this.#holder.querySelector("[data-action=import]:enabled")) return;
    const mapping = this.#mapping();
    const data = this.#files.filter(({ name }) => name !== MAPPING_FILE);
    this.#listener.onImport(mapping ? [...data, { file: mapping, name: MAPPING_FILE }] : data);
  }

  /**
   * @param {HTMLElement[]} controls
   * @param {string} value
   */
  #answer(controls, value) {
    this.#steps.push(
      controls.map(({ dataset }) => [dataset.key ?? "", value].map(encodeURIComponent).join("=")),
    );
    this.#refresh();
  }

  #mapping() {
    const text = this.#holder.querySelector(".mapping")?.textContent;
    return text ? new File([text, "\n"], MAPPING_FILE, { type: "application/json" }) : null;
  }

  #download() {
    const link = document.createElement("a");
    link.download = MAPPING_FILE;
    link.href = URL.createObjectURL(this.#mapping() ?? new Blob());
    link.click();
    URL.revokeObjectURL(link.href);
  }

  /**
   * Goes back to what was shown, so that the controls and the mapping agree.
   *
   * @param {string} html a whole page about what went wrong
   */
  #fail(html) {
    this.#holder.replaceChildren();
    if (this.#shown) {
      this.#steps = [...this.#shown.steps];
      this.#like = this.#shown.like;
      this.#render(this.#shown.html);
    }
    const page = new DOMParser().parseFromString(html, "text/html");
    this.#holder.prepend(element("div", "", ...find(page, "main", HTMLElement).children));
  }

  #refresh() {
    this.#renewal = this.#fetch();
    return this.#renewal;
  }

  async #fetch() {
    const body = new FormData();
    for (const { file, name } of this.#files) body.append("file", file, name);
    for (const answer of this.#steps.flat()) body.append("answer", answer);
    body.append("like", this.#like);
    body.append("kept", this.#kept);
    this.#request?.abort();
    const request = new AbortController();
    this.#request = request;
    this.#holder.firstElementChild?.setAttribute("aria-busy", "true");
    try {
      const response = await fetch("/preview", { method: "POST", body, signal: request.signal });
      const html = await response.text();
      if (response.ok) {
        this.#shown = { html, steps: [...this.#steps], like: this.#like };
        this.#render(html);
      } else {
        this.#fail(html);
      }
    } catch {
      if (request.signal.aborted) return;
      this.#listener.onProblem({
        detail: "Stemma cannot be reached, or a file has changed. Choose the files again.",
      });
    }
    this.#request = undefined;
  }

  /**
   * @param {string} html from Stemma's own templates, which escape what the files say
   */
  #render(html) {
    const focused = document.activeElement;
    const key =
      focused instanceof HTMLElement && this.#holder.contains(focused)
        ? focused.dataset.key
        : undefined;
    const scrolled = [...this.#holder.querySelectorAll(".grid, .answers")].map((box) => [
      box.scrollLeft,
      box.scrollTop,
    ]);
    this.#holder.innerHTML = html;
    find(this.#holder, "[data-action=undo]", HTMLButtonElement).hidden = this.#steps.length === 0;
    this.#holder.querySelectorAll(".grid, .answers").forEach((box, index) => {
      box.scrollTo(scrolled[index]?.[0] ?? 0, scrolled[index]?.[1] ?? 0);
    });
    const again =
      key && this.#holder.querySelector(`${focused?.localName}[data-key="${CSS.escape(key)}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }
}
