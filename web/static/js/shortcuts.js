// Presses the button or link that names a key as its shortcut.

/** Once the page is being left, a second key would act on what is no longer up. */
let leaving = false;
addEventListener("submit", () => {
  leaving = true;
});
addEventListener("pageshow", () => {
  leaving = false;
});

document.addEventListener("keydown", (event) => {
  if (event.target instanceof HTMLInputElement) {
    // Enter leaves a field, so that the keys work again.
    if (event.key === "Enter") event.target.blur();
    return;
  }
  // A key that is held down must not decide the next thing too.
  if (leaving || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    leaving = control instanceof HTMLAnchorElement;
    control.click();
  }
});
