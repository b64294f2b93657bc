// Printing a result, and sending it. Plain http has no async clipboard and no Web Share, so both are extras.
import { drawResult, drawStandings } from "./result-picture.js";

const text = document.getElementById("result-text");

/** Shows a key that is of no use without a script. */
function offer(id, action) {
  const key = document.getElementById(id);
  key.hidden = false;
  key.onclick = action;
}

async function share(what) {
  try {
    await navigator.share(what);
  } catch {
    // Closing the share sheet rejects too, and is no failure.
  }
}

async function copyText() {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(text);
    return document.execCommand("copy");
  }
}

async function copyAndTell() {
  const { done, failed } = document.getElementById("copy").dataset;
  const copied = await copyText();
  document.getElementById("copied").textContent = copied ? done : failed;
}

function showPicture() {
  const canvas = document.getElementById("standings") ? drawStandings() : drawResult();
  const picture = document.getElementById("picture");
  const [image, link] = picture.querySelectorAll("img, a");
  image.onload = () => picture.scrollIntoView({ block: "nearest" });
  image.src = canvas.toDataURL();
  link.href = image.src;
  picture.hidden = false;
  canvas.toBlob((blob) => offerToShare(new File([blob], link.download, { type: blob.type })));
}

function offerToShare(file) {
  const files = [file];
  if (navigator.canShare?.({ files })) {
    offer("share-picture", () => share({ files }));
  }
}

offer("print", () => print());
offer("draw", showPicture);
offer("copy", copyAndTell);
if (navigator.share) {
  offer("share-text", () => share({ text: text.textContent }));
}
