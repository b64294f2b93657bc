// The Photo keys. A browser opens the camera only during a touch, so this much can't wait for the first use.

/**
 * @param {() => import("./card-keys.js").CardKeys | undefined} openKeys Shows the card keys, and gives them.
 * @param {() => boolean} [isReachable]
 */
export function listenToPhotoKeys(openKeys, isReachable = () => true) {
  const notice = document.getElementById("notice");
  const sayUnreachable = () => notice.replaceChildren(notice.dataset.unreachable);

  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".photo-key")) {
      return;
    }
    if (!isReachable()) {
      sayUnreachable();
      return;
    }
    const chosen = choosePhoto();
    import("./photo/taking.js").then(({ takePhoto }) => takePhoto(chosen, target, openKeys), sayUnreachable);
  });
}

/** @returns {Promise<File>} It stays open if the player chooses none. */
function choosePhoto() {
  document.getElementById("photo-file")?.remove();
  // Given pictures alone, Chrome on Android 14 leaves the camera out.
  const accept = "image/*,android/allowCamera";
  const input = Object.assign(document.createElement("input"), { id: "photo-file", type: "file", accept });
  input.hidden = true;
  // Safari forgets an input that is not in the page, and the card keys listen to all that is in the body.
  document.head.append(input);
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => input.files[0] && resolve(input.files[0]);
  });
}
