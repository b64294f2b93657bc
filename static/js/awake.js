// Keeps the screen on. Plain http has no Wake Lock, but a playing video with sound holds a phone awake too.
let video;

function stayAwake() {
  if (document.hidden) return video?.pause();
  if (navigator.wakeLock) return navigator.wakeLock.request("screen").catch(() => {});
  if (!video) {
    if (navigator.audioSession) navigator.audioSession.type = "ambient"; // leaves the room's music playing
    video = Object.assign(document.createElement("video"), { id: "awake", hidden: true, playsInline: true });
    video.src = new URL("../silence.mp4", import.meta.url);
    // Safari lets the screen sleep through a video that loops, so wind it back instead.
    video.ontimeupdate = () => video.currentTime > 2 && (video.currentTime = 0);
    document.body.append(video);
  }
  video.play().catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
if (!navigator.wakeLock) addEventListener("click", stayAwake);
