// The result as a picture for a chat. Every word and every point of the chart is taken from the page.
const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const ROW = 110;
const CHART = 400;
// The light colours, whatever the phone's own scheme is.
const [FELT, PAPER, INK, SOFT, LINE, GOLD] = ["#14432f", "#faf6ec", "#1d2420", "#58605a", "#e2dccb", "#9a6b00"];
const SIDES = ["#1f5fa8", "#a8480f", "#6b3fa0"];
const DASHES = [[], [27, 12], [9, 9]];

const all = (selector) => [...document.querySelectorAll(selector)];
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
const percent = (element, name) => parseFloat(element.getAttribute(name));

export function drawResult() {
  const sides = all(".totals p");
  const extras = all("#result :is(.victory, .tonight)");
  const race = document.getElementById("race");
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = 370 + ROW * sides.length + 70 * extras.length + (race ? CHART + 140 : 0);
  const pen = canvas.getContext("2d");

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, 130);
  write(pen, words(document.querySelector("h1")), MARGIN, 65, { size: 52, colour: "#fff" });
  write(pen, words(document.querySelector("#result h2")), MARGIN, 210, { size: 68 });
  write(pen, words(document.querySelector("#result .soft")), MARGIN, 280, { size: 36, colour: SOFT, weight: 400 });

  let y = 390;
  for (const [side, { children }] of sides.entries()) {
    const colour = SIDES[side];
    stroke(pen, [[MARGIN, y], [MARGIN + 66, y]], colour, 9, DASHES[side]);
    write(pen, words(children[0]), MARGIN + 90, y, { size: 52, colour, room: INNER - 420 });
    write(pen, words(children[1]), WIDTH - MARGIN, y, { size: 96, colour, align: "right", room: 300 });
    y += ROW;
  }
  for (const extra of extras) {
    write(pen, words(extra), MARGIN, y - 10, { size: 44 });
    y += 70;
  }
  if (race) drawRace(pen, y + 30);
  return canvas;
}

function drawRace(pen, top) {
  const left = MARGIN + 110;
  const place = (x, y) => [left + ((WIDTH - MARGIN - left) * x) / 100, top + (CHART * y) / 100];
  const small = { size: 32, colour: SOFT, weight: 400 };
  for (const label of all("#race text.level")) {
    const y = percent(label, "y");
    stroke(pen, [place(0, y), place(100, y)], LINE, 3);
    write(pen, words(label), left - 20, place(0, y)[1], { ...small, align: "right", room: 140 });
  }
  for (const label of all("#race text.number")) {
    write(pen, words(label), place(percent(label, "x"), 0)[0], top + CHART + 45, { ...small, align: "center" });
  }
  for (const label of all("#race text.target")) {
    const y = percent(label, "y");
    stroke(pen, [place(0, y), place(100, y)], GOLD, 5);
    write(pen, words(label), left, place(0, y)[1] - 26, { size: 32 });
  }
  for (const [side, line] of all("#race polyline").entries()) {
    stroke(pen, Array.from(line.points, ({ x, y }) => place(x, y)), SIDES[side], 9, DASHES[side]);
  }
}

/** Long names shrink to fit their room. */
function write(pen, text, x, y, { size, colour = INK, weight = 700, align = "left", room = INNER }) {
  const font = (pixels) => `${weight} ${pixels}px system-ui, sans-serif`;
  pen.font = font(size);
  pen.font = font(Math.min(size, (size * room) / pen.measureText(text).width));
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

function stroke(pen, points, colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
}
