// On every page: a request that fails says so.
const notice = document.getElementById("notice");

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (!target.closest?.("[data-quiet]")) notice.textContent = notice.dataset.unreachable;
  });
}
document.addEventListener("click", () => notice.replaceChildren(), true);
