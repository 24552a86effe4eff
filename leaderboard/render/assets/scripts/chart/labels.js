// Labels for a chart that the reader has changed. The build places those of the unchanged one, with more care.

import { scalesOf } from "./geometry.js";

const HEIGHT = 14;
const DISTANCES = [9, 18, 30, 46, 66];
const DIRECTIONS = [[-0.7, -0.7], [0, -1], [-1, 0], [1, 0], [0.7, -0.7], [0, 1], [0.7, 0.7], [-0.7, 0.7]];
let ruler;

export function textWidth(text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  ruler.font = "12px Arial, Helvetica, 'Liberation Sans', sans-serif";
  return ruler.measureText(text).width;
}

function boxOf({ text, x, y, align }, width = textWidth(text)) {
  const left = x - { left: 0, center: width / 2, right: width }[align];
  return [left - 2, y - HEIGHT + 3, left + width + 2, y + 3];
}

const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function* candidates({ x, y }) {
  for (const distance of DISTANCES) {
    for (const [across, down] of DIRECTIONS) {
      const tip = { x: x + across * distance, y: y + down * distance };
      const leader = distance > DISTANCES[0] && { lx: x + across * 6, ly: y + down * 6, lx2: tip.x, ly2: tip.y };
      const align = ["right", "center", "left"][Math.sign(across) + 1];
      yield { x: tip.x + 2 * Math.sign(across), y: tip.y + 4 + (Math.sign(down) * HEIGHT) / 2, align, ...leader };
    }
  }
}

/**
 * A label for each of `wanted` that finds room beside `placed`. `clear` says that each found a place that
 * covers no point.
 */
export function placeLabels(settings, wanted, placed = []) {
  const { toPixel } = scalesOf(settings);
  const dots = settings.data.points.map(toPixel).map(({ x, y }) => [x - 4, y - 4, x + 4, y + 4]);
  const taken = placed.map((label) => boxOf(label));
  const fits = ([left, top, right, bottom]) =>
    left >= 0 && top >= -4 && right <= settings.width + settings.padding.right && bottom <= settings.height;

  const labels = [];
  let clear = true;
  for (const { point, ...style } of wanted) {
    const width = textWidth(style.text);
    const free = [...candidates(toPixel(point))]
      .map((place) => ({ place, box: boxOf(place, width) }))
      .filter(({ box }) => fits(box) && !taken.some((other) => overlap(box, other)));
    const best = free.find(({ box }) => !dots.some((dot) => overlap(box, dot)));
    clear &&= Boolean(best);
    const chosen = best ?? free[0];
    if (!chosen) continue;
    taken.push(chosen.box);
    labels.push({ id: point.id, weight: "normal", ...style, ...chosen.place });
  }
  return { labels, clear };
}
