// The result as a picture for a chat. Every word and every point of the chart is taken from the page.
const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const ROW = 110;
const CHART = 400;
const TALLEST_LIST = 12000;
const ON_ONE_LINE = 28; // letters
// The light colours, whatever the phone's own scheme is.
const FELT = "#14432f";
const PAPER = "#faf6ec";
const INK = "#1d2420";
const SOFT = "#58605a";
const LINE = "#e2dccb";
const GOLD = "#9a6b00";
const SIDES = ["#1f5fa8", "#a8480f", "#6b3fa0"];
const DASHES = [[], [27, 12], [9, 9]];

const all = (selector) => [...document.querySelectorAll(selector)];
const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
const percent = (element, name) => parseFloat(element.getAttribute(name));

export function drawResult() {
  const sides = all(".totals p");
  const extras = all("#result :is(.victory, .tonight, .all-time)");
  const race = document.getElementById("race");
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = 370 + ROW * sides.length + 70 * extras.length + (race ? CHART + 140 : 0);
  const pen = canvas.getContext("2d");

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  drawHeading(pen);
  let y = 390;
  for (const [side, total] of sides.entries()) {
    drawTotal(pen, side, total, y);
    y += ROW;
  }
  for (const extra of extras) {
    write(pen, words(extra), MARGIN, y - 10, { size: 44 });
    y += 70;
  }
  if (race) {
    drawRace(pen, y + 30);
  }
  return canvas;
}

/** A club evening's standings. A large field gets lower rows, since a phone's canvas has a largest size. */
export function drawStandings() {
  const rows = all("#standings tr").map((row) => [...row.cells].map(words));
  const height = Math.min(72, TALLEST_LIST / rows.length);
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = 370 + height * rows.length;
  const pen = canvas.getContext("2d");

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  drawHeading(pen);
  for (const [index, [rank, name, ...figures]] of rows.entries()) {
    const y = 360 + height * index;
    const style = { size: height * 0.6, ...(index ? {} : { colour: SOFT, weight: 400 }) };
    if (index) {
      write(pen, rank, MARGIN, y, { ...style, colour: GOLD });
      writePair(pen, name, MARGIN + 100, y, { ...style, room: INNER - 100 - 170 * figures.length });
    }
    for (const [place, figure] of figures.reverse().entries()) {
      write(pen, figure, WIDTH - MARGIN - 190 * place, y, { ...style, align: "right", room: 170 });
    }
    stroke(pen, [[MARGIN, y + height / 2], [WIDTH - MARGIN, y + height / 2]], LINE, 2);
  }
  return canvas;
}

function drawHeading(pen) {
  const title = document.querySelector("h1");
  const outcome = document.querySelector("#result h2");
  const details = document.querySelector("#result .soft");
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, WIDTH, 130);
  write(pen, words(title), MARGIN, 65, { size: 52, colour: "#fff" });
  write(pen, words(outcome), MARGIN, 210, { size: 68 });
  write(pen, words(details), MARGIN, 280, { size: 36, colour: SOFT, weight: 400 });
}

/** A sample of the side's line in the chart, its name and its points. */
function drawTotal(pen, side, total, y) {
  const [name, points] = total.children;
  const colour = SIDES[side];
  stroke(pen, [[MARGIN, y], [MARGIN + 66, y]], colour, 9, DASHES[side]);
  write(pen, words(name), MARGIN + 90, y, { size: 52, colour, room: INNER - 420 });
  write(pen, words(points), WIDTH - MARGIN, y, { size: 96, colour, align: "right", room: 300 });
}

function drawRace(pen, top) {
  // The page's chart gives its places in percent.
  const left = MARGIN + 110;
  const right = WIDTH - MARGIN;
  const across = (x) => left + ((right - left) * x) / 100;
  const down = (y) => top + (CHART * y) / 100;
  const small = { size: 32, colour: SOFT, weight: 400 };

  for (const label of all("#race text.level")) {
    const y = down(percent(label, "y"));
    stroke(pen, [[left, y], [right, y]], LINE, 3);
    write(pen, words(label), left - 20, y, { ...small, align: "right", room: 140 });
  }
  for (const label of all("#race text.number")) {
    const x = across(percent(label, "x"));
    write(pen, words(label), x, top + CHART + 45, { ...small, align: "center" });
  }
  for (const label of all("#race text.target")) {
    const y = down(percent(label, "y"));
    stroke(pen, [[left, y], [right, y]], GOLD, 5);
    write(pen, words(label), left, y - 26, { size: 32 });
  }
  for (const [side, line] of all("#race polyline").entries()) {
    const points = Array.from(line.points, ({ x, y }) => [across(x), down(y)]);
    stroke(pen, points, SIDES[side], 9, DASHES[side]);
  }
}

/** A pair that would get too small on one line takes two. */
function writePair(pen, name, x, y, style) {
  const lines = name.replace(" & ", " &\n").split("\n");
  if (name.length <= ON_ONE_LINE || lines.length !== 2) {
    write(pen, name, x, y, style);
    return;
  }
  const size = style.size * 0.7;
  lines.forEach((line, index) => write(pen, line, x, y + size * (index - 0.5) * 1.05, { ...style, size }));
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
  for (const point of points) {
    pen.lineTo(...point);
  }
  pen.stroke();
}
