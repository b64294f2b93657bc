// Dates in the reader's time zone, and the history's filters.
const pageLanguage = document.documentElement.lang;
// The page says "en"; the browser knows whether that is day first or month first.
const dialect = navigator.languages.find((tag) => tag.startsWith(`${pageLanguage}-`));
const format = formatFor(dialect ?? pageLanguage) ?? formatFor(pageLanguage);
const wide = matchMedia("(min-width: 48rem)");

/** Null for a tag that the browser lists but can't use. */
function formatFor(tag) {
  try {
    return new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" });
  } catch {
    return null;
  }
}

function showDates() {
  for (const time of document.querySelectorAll("time")) {
    const instant = new Date(time.dateTime);
    const dateStyle = time.dataset.day;
    const { locale } = format.resolvedOptions();
    time.textContent = dateStyle ? instant.toLocaleDateString(locale, { dateStyle }) : format.format(instant);
  }
}

function fillInZone() {
  for (const field of document.getElementsByName("zone")) {
    field.value = format.resolvedOptions().timeZone;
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
