// Ticks all the boxes that a button names.

for (const button of document.querySelectorAll("button[data-ticks]")) {
  button.addEventListener("click", () => {
    for (const box of document.getElementsByName(button.getAttribute("data-ticks") ?? "")) {
      if (box instanceof HTMLInputElement) box.checked = true;
    }
  });
}
