// What was said and answered about one file doesn't hold for the next.
document.querySelector("#import [type=file]")?.addEventListener("change", () => {
  document.getElementById("outcome").replaceChildren();
});
