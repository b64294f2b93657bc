// On every page of the pocket edition: files go to the share sheet, and the home screen is offered.
const notice = document.getElementById("notice");
const isInstalled = parent.navigator.standalone || parent.matchMedia("(display-mode: standalone)").matches;

/** A browser's own download would go round the service worker, to a host that has no such file. */
async function onClick(event) {
  const link = event.target.closest("a[download]");
  if (link?.origin === location.origin && link.protocol === location.protocol) {
    event.preventDefault();
    const file = await fetchFile(link.href);
    if (file && (await handOver(file)) && link.dataset.backedUp) {
      await fetch(link.dataset.backedUp, { method: "POST" });
      document.querySelector("[data-until-backup]").hidden = true;
      document.querySelector("[data-after-backup]").hidden = false;
    }
  }
}

async function fetchFile(url) {
  const answer = await fetch(url, { headers: { "HX-Request": "true" } });
  if (!answer.ok) {
    notice.textContent = new DOMParser().parseFromString(await answer.text(), "text/html").body.textContent;
    return null;
  }
  const [, name] = answer.headers.get("Content-Disposition").match(/filename="?([^";]+)/);
  const content = await answer.blob();
  return new File([content], name, { type: content.type.split(";")[0] });
}

/** False if the player thought better of it. */
async function handOver(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name === "AbortError") {
      return false;
    }
    // There is no share sheet, or it takes no such file.
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
  }
  return true;
}

/** Chrome has a key for it. Elsewhere the browser's own menu does it, and an iPhone's is another. */
function offerHomeScreen(offer) {
  const byHand = "standalone" in navigator ? "iphone" : "menu";
  const way = parent.installOffer ? "key" : byHand;
  offer.hidden = isInstalled;
  offer.querySelectorAll("[data-way]").forEach((part) => {
    part.hidden = part.dataset.way !== way;
  });
  offer.querySelector("button").addEventListener("click", async () => {
    const { outcome } = await parent.installOffer.prompt();
    parent.installOffer = null;
    offerHomeScreen(offer);
    offer.hidden = outcome === "accepted";
  }, { once: true });
}

document.addEventListener("click", onClick);
document.querySelectorAll("[data-home-screen]").forEach(offerHomeScreen);
