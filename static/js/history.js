// Dates in the reader's time zone, and the history's filters.
const wide = matchMedia("(min-width: 48rem)");

function showDates() {
  for (const time of document.querySelectorAll("time")) {
    const instant = new Date(time.dateTime);
    const dateStyle = time.dataset.day;
    const style = dateStyle ? { dateStyle } : { dateStyle: "medium", timeStyle: "short" };
    time.textContent = instant.toLocaleString(time.lang, style);
  }
}

function fillInZone() {
  for (const field of document.getElementsByName("zone")) {
    field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
}

/** Beside the list, the filters take no room from it. */
function unfoldFilters() {
  const filters = document.getElementById("filters");
  if (filters && wide.matches) {
    filters.open = true;
  }
}

function closePeriods({ target }) {
  const periods = document.querySelector(".scope details");
  if (periods && !periods.contains(target)) {
    periods.open = false;
  }
}

showDates();
fillInZone();
unfoldFilters();
wide.addEventListener("change", unfoldFilters);
document.addEventListener("pointerdown", closePeriods);
document.addEventListener("htmx:afterSwap", showDates);
