// Copying and sending a link. Plain http has neither the async clipboard nor Web Share.
const SAID_FOR_MS = 2000;

async function copy(address) {
  // If all else fails, the link is left selected for the phone's own Copy.
  getSelection().selectAllChildren(address);
  try {
    await navigator.clipboard.writeText(address.href);
    return true;
  } catch {
    const asPlainText = (event) => {
      event.clipboardData.setData("text/plain", address.href);
      event.preventDefault();
    };
    document.addEventListener("copy", asPlainText, { once: true });
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", asPlainText);
    return copied;
  }
}

for (const link of document.querySelectorAll(".link")) {
  const address = link.querySelector(".address");
  const copyKey = link.querySelector("[data-copy]");
  const sendKey = link.querySelector("[data-send]");
  const label = copyKey.textContent;

  copyKey.addEventListener("click", async () => {
    if (!(await copy(address))) return;
    getSelection().removeAllRanges();
    copyKey.textContent = copyKey.dataset.done;
    setTimeout(() => (copyKey.textContent = label), SAID_FOR_MS);
  });
  // Closing the share sheet rejects the promise.
  sendKey.addEventListener("click", () => navigator.share({ url: address.href }).catch(() => {}));
  sendKey.hidden = !navigator.share;
  copyKey.parentElement.hidden = false;
}

// A question that unfolds at the foot of the page would otherwise open out of sight.
document.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "center" }), true);
