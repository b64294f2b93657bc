// Dates in the reader's time zone, and that zone for the date filter.
const page = document.documentElement.lang;
// The page says "en"; the browser knows whether that is day first or month first.
const language = navigator.languages.find((tag) => tag.startsWith(`${page}-`)) ?? page;
const format = formatFor(language) ?? formatFor(page);

function formatFor(tag) {
  try {
    return new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" });
  } catch {
    return null;
  }
}

function showDates() {
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

showDates();
document.addEventListener("htmx:afterSwap", showDates);
for (const zone of document.getElementsByName("zone")) zone.value = format.resolvedOptions().timeZone;
