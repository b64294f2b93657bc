// Copying and sending a link. Plain http has neither the async clipboard nor Web Share.
const SAID_FOR_MS = 2000;

async function copy(address) {
  // If all else fails, the link is left selected for the phone's own Copy.
  getSelection().selectAllChildren(address);
  try {
    await navigator.clipboard.writeText(address.href);
    return true;
  } catch {
    return copyOnPlainHttp(address.href);
  }
}

function copyOnPlainHttp(text) {
  function asPlainText(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", asPlainText);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", asPlainText);
  return copied;
}

async function send(address) {
  try {
    await navigator.share({ url: address.href });
  } catch {
    // Closing the share sheet rejects too, and is no failure.
  }
}

function offerKeys(link) {
  const address = link.querySelector(".address");
  const copyKey = link.querySelector("[data-copy]");
  const sendKey = link.querySelector("[data-send]");
  const label = copyKey.textContent;

  async function copyAndTell() {
    if (await copy(address)) {
      getSelection().removeAllRanges();
      copyKey.textContent = copyKey.dataset.done;
      setTimeout(() => copyKey.replaceChildren(label), SAID_FOR_MS);
    }
  }

  copyKey.addEventListener("click", copyAndTell);
  sendKey.addEventListener("click", () => send(address));
  sendKey.hidden = !navigator.share;
  copyKey.parentElement.hidden = false;
}

/** A question that unfolds at the foot of the page would otherwise open out of sight. */
function bringIntoSight({ target }) {
  if (target.open) {
    target.scrollIntoView({ block: "center" });
  }
}

document.querySelectorAll(".link").forEach(offerKeys);
document.addEventListener("toggle", bringIntoSight, true);
