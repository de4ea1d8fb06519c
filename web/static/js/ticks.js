// Ticks the boxes that a button's selector matches.

for (const button of document.querySelectorAll("button[data-ticks]")) {
  button.addEventListener("click", () => {
    for (const box of document.querySelectorAll(button.getAttribute("data-ticks") ?? "")) {
      if (box instanceof HTMLInputElement) box.checked = true;
    }
  });
}
