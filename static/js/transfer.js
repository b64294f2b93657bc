// The import's pages: forgetting the last file, and keeping the reader's place while a sheet is read again.
const upload = document.getElementById("import");

if (upload) {
  // What was said about one file doesn't hold for the next, and a text takes the place of a file.
  upload.elements.file.addEventListener("change", forgetOutcome);
  upload.elements.pasted.addEventListener("input", () => {
    upload.elements.file.value = "";
    forgetOutcome();
  });
} else {
  let left, isOpen;
  document.addEventListener("htmx:beforeSwap", () => {
    left = document.getElementById("sheet").scrollLeft;
    isOpen = document.getElementById("more").open;
  });
  document.addEventListener("htmx:afterSwap", () => {
    document.getElementById("sheet").scrollLeft = left;
    document.getElementById("more").open = isOpen;
  });
}

function forgetOutcome() {
  document.getElementById("outcome").replaceChildren();
}
