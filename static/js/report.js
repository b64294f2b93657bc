// Printing a result, and sending it. Plain http has no async clipboard and no Web Share, so both are extras.
import { drawResult } from "./result-picture.js";

const byId = (id) => document.getElementById(id);
const text = byId("result-text");

function offer(id, action) {
  byId(id).hidden = false;
  byId(id).onclick = action;
}

// Closing the share sheet rejects too, and is no failure.
const share = (what) => navigator.share(what).catch(() => {});

async function copy() {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(text);
    return document.execCommand("copy");
  }
}

function showPicture() {
  const canvas = drawResult();
  const picture = byId("picture");
  const [image, link] = picture.querySelectorAll("img, a");
  image.onload = () => picture.scrollIntoView({ block: "nearest" });
  image.src = link.href = canvas.toDataURL();
  picture.hidden = false;
  canvas.toBlob((blob) => {
    const files = [new File([blob], link.download, { type: blob.type })];
    if (navigator.canShare?.({ files })) offer("share-picture", () => share({ files }));
  });
}

offer("print", () => print());
offer("draw", showPicture);
offer("copy", async () => {
  const { done, failed } = byId("copy").dataset;
  byId("copied").textContent = (await copy()) ? done : failed;
});
if (navigator.share) offer("share-text", () => share({ text: text.textContent }));
