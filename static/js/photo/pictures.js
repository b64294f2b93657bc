// The photos under review, with a ring on each card that was found. They are in this page's memory alone.

const LONGEST_SIDE = 1600;
const MOST_KEPT = 6;
const PLACES = 1000;
/** A close look shows so much of the photo's longer side. */
const CLOSE = 0.14;
const COLOURS = { sure: "#19a35b", marked: "#ffb800", chosen: "#1f7bff" };

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/** Gives the name that its cards will know it by. It empties `whole`, since an iPhone has little room. */
export function keepPicture(whole) {
  const name = Math.random().toString(36).slice(2, 6);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  const picture = document.createElement("canvas");
  picture.width = Math.ceil(whole.width * scale);
  picture.height = Math.ceil(whole.height * scale);
  picture.getContext("2d").drawImage(whole, 0, 0, picture.width, picture.height);
  whole.width = 0;
  pictures.set(name, picture);
  [...pictures.keys()].slice(0, -MOST_KEPT).forEach((old) => pictures.delete(old));
  return name;
}

/** @param {HTMLElement} card Its key in the review. */
function placeOf(card, { width, height }) {
  return { x: (card.dataset.x * width) / PLACES, y: (card.dataset.y * height) / PLACES };
}

/** Draws these cards' photos. A touch on a ring is one on its card, and any other enlarges the photo. */
export function drawPictures(frame, cards) {
  const shown = [...pictures].filter(([name]) => cards.some((card) => card.dataset.photo === name));
  [...frame.children].slice(shown.length).forEach((canvas) => canvas.remove());
  shown.forEach(([name, picture], index) => {
    const own = cards.filter((card) => card.dataset.photo === name);
    const canvas = frame.children[index] ?? frame.appendChild(document.createElement("canvas"));
    const context = Object.assign(canvas, { width: picture.width, height: picture.height }).getContext("2d");
    context.drawImage(picture, 0, 0);
    own.forEach((card) => drawRing(context, placeOf(card, picture), card));
    canvas.onclick = (event) => {
      const card = nearest(own, canvas, event);
      frame.classList.toggle("large", !card && !frame.classList.contains("large"));
      card?.click();
    };
  });
  frame.hidden = !shown.length;
}

function drawRing(context, { x, y }, card) {
  const unit = Math.max(context.canvas.width, context.canvas.height) / 200;
  const kind = ["chosen", "marked"].find((name) => card.classList.contains(name)) ?? "sure";
  context.beginPath();
  context.arc(x, y, unit * (kind === "sure" ? 3 : 5), 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: COLOURS[kind], lineWidth: unit * (kind === "sure" ? 0.8 : 1.8) });
  context.stroke();
}

function nearest(cards, canvas, { offsetX, offsetY }) {
  const distance = (card) => {
    const { x, y } = placeOf(card, canvas.getBoundingClientRect());
    return Math.hypot(x - offsetX, y - offsetY);
  };
  return cards.filter((card) => distance(card) < 24).sort((a, b) => distance(a) - distance(b))[0];
}

/** The part of its photo that a card's corner is in. */
export function drawCloseLook(canvas, card) {
  const picture = pictures.get(card?.dataset.photo);
  canvas.hidden = !picture;
  if (picture) {
    const { x, y } = placeOf(card, picture);
    const scale = canvas.width / (CLOSE * Math.max(picture.width, picture.height));
    const context = canvas.getContext("2d");
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    context.drawImage(picture, -x, -y);
    context.resetTransform();
    context.arc(canvas.width / 2, canvas.height / 2, canvas.width / 5, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: COLOURS.chosen, lineWidth: 3 }).stroke();
  }
}
