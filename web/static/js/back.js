// Leads back from a refusal to its form, which the browser has kept as it was filled in.

const button = document.querySelector("button.back");
if (
  button instanceof HTMLElement &&
  document.referrer.startsWith(location.origin) &&
  history.length > 1
) {
  button.hidden = false;
  button.addEventListener("click", () => history.back());
}
