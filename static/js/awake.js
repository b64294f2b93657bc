// Keeps the screen on. Plain http has no Wake Lock, but a playing video with sound holds a phone awake too.
let video;

async function keepScreenOn() {
  if (document.hidden) {
    video?.pause();
  } else if (navigator.wakeLock) {
    await navigator.wakeLock.request("screen");
  } else {
    await playSilence();
  }
}

async function playSilence() {
  video ??= addVideo();
  if (!video.src) {
    // Fetched as a file, which the browser keeps; a player would ask for it on every visit.
    const file = await fetch(new URL("../silence.mp4", import.meta.url));
    video.src = URL.createObjectURL(await file.blob());
  }
  await video.play();
}

function addVideo() {
  // Leaves the room's music playing.
  Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
  const silent = document.createElement("video");
  Object.assign(silent, { id: "awake", hidden: true, playsInline: true });
  // Safari lets the screen sleep through a video that loops, so wind it back instead.
  silent.addEventListener("timeupdate", () => {
    if (silent.currentTime > 2) {
      silent.currentTime = 0;
    }
  });
  return document.body.appendChild(silent);
}

const stayAwake = () => keepScreenOn().catch(() => {});

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
if (!navigator.wakeLock) {
  addEventListener("click", stayAwake);
}
