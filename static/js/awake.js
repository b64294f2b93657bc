// Keeps the screen on. Plain http has no Wake Lock, but a playing video with sound holds a phone awake too.
let video;

async function keepScreenOn() {
  if (document.hidden) return video?.pause();
  if (navigator.wakeLock) return navigator.wakeLock.request("screen");
  if (!video) {
    if (navigator.audioSession) navigator.audioSession.type = "ambient"; // leaves the room's music playing
    video = Object.assign(document.createElement("video"), { id: "awake", hidden: true, playsInline: true });
    // Safari lets the screen sleep through a video that loops, so wind it back instead.
    video.ontimeupdate = () => video.currentTime > 2 && (video.currentTime = 0);
    document.body.append(video);
  }
  // Fetched as a file, which the browser keeps; a player would ask for it on every visit.
  if (!video.src) video.src = URL.createObjectURL(await (await fetch(new URL("../silence.mp4", import.meta.url))).blob());
  await video.play();
}

const stayAwake = () => keepScreenOn().catch(() => {});

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
if (!navigator.wakeLock) addEventListener("click", stayAwake);
