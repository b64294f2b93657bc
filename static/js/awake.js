// Keeps the screen on from the moment it is imported: by a wake lock, or else by a silent video.
// Plain http has no wake lock, and Safari grants one only on a touch.

// An iPhone sends no click for a touch on plain text, which is all that Table view has.
const TOUCHES = ["touchend", "click", "keydown"];
// Before iOS 18.4, a home-screen app is granted a lock that does nothing.
const IS_LOCK_ENOUGH = Boolean(navigator.wakeLock) && !navigator.standalone;

/** @type {?Promise<WakeLockSentinel>} The lock that is held, or asked for. */
let lock = null;
/** @type {?HTMLVideoElement} */
let video = null;
let needsVideo = !IS_LOCK_ENOUGH;
let wasTouched = false;

function stayAwake() {
  if (document.hidden) {
    video?.pause();
    return;
  }
  if (navigator.wakeLock && !lock) {
    askForLock();
  }
  // Without waiting for the lock's answer, since a video may only start during a touch.
  if (needsVideo && wasTouched) {
    playSilence();
  }
}

function askForLock() {
  lock = navigator.wakeLock.request("screen");
  lock.then(onGranted, onRefused);
}

function onGranted(sentinel) {
  sentinel.addEventListener("release", onReleased);
  if (IS_LOCK_ENOUGH) {
    needsVideo = false;
    video?.pause();
  }
}

function onRefused() {
  lock = null;
  if (wasTouched && !document.hidden) {
    needsVideo = true;
    playSilence();
  }
}

function onReleased() {
  lock = null;
  stayAwake();
}

function onTouch() {
  wasTouched = true;
  stayAwake();
}

async function playSilence() {
  try {
    if (!video) {
      await addVideo();
    }
    if (video?.src && video.paused && needsVideo && !document.hidden) {
      await video.play();
    }
  } catch {
    // The next touch tries again.
  }
}

async function addVideo() {
  // Leaves the room's music playing.
  Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
  video = Object.assign(document.createElement("video"), { id: "awake", hidden: true, playsInline: true });
  video.addEventListener("timeupdate", windBack);
  try {
    video.src = await fetchSilence();
    document.body.append(video);
  } catch {
    video = null;
  }
}

/** Fetched as a file, which the browser keeps; a player would ask for it on every visit. */
async function fetchSilence() {
  const answer = await fetch(new URL("../silence.mp4", import.meta.url));
  if (!answer.ok) {
    throw new Error(answer.statusText);
  }
  return URL.createObjectURL(await answer.blob());
}

/** Safari lets the screen sleep through a video that loops. */
function windBack() {
  if (video.currentTime > 2) {
    video.currentTime = 0;
  }
}

for (const touch of TOUCHES) {
  addEventListener(touch, onTouch, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
