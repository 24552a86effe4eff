// A board's chart settings, for the rows and limit that the reader has chosen.

import { linearTicks, logTicks, scalesOf } from "../chart/geometry.js";
import { placeLabels } from "../chart/labels.js";
import { competes } from "./selection.js";

const SMALL_BOARD = 14;
const MOST_NUMBERED = 24;
const COST_TITLE = "Mean cost per answer, US$ (log scale)";
const tickLabel = (value) => value.toLocaleString("en", { maximumSignificantDigits: 8 });
const toneOf = ({ look }) => (look.startsWith("own") ? "own" : look === "frontier" ? look : "muted");

function lookOf(row, { frontier, axis }) {
  if (!competes(row, axis)) return "apart";
  if (frontier.has(row)) return row.own ? "own-frontier" : "frontier";
  return row.own ? "own" : "other";
}

/** Left, right, bottom and top for these rows and their intervals. */
function fitted(rows, axis, bars) {
  const across = rows.map((row) => row[axis]);
  const up = [...rows.map((row) => row.accuracy), ...bars.flatMap((bar) => [bar.y, bar.y2])];
  const [left, right, bottom, top] = [Math.min(...across), Math.max(...across), Math.min(...up), Math.max(...up)];
  const [wider, taller] = [Math.max((right / left) ** 0.1, 1.08), (top - bottom) * 0.08 || 1];
  return [left / wider, right * wider, bottom - taller, top + taller];
}

function signalsFor({ signals, width, height }, [left, right, bottom, top]) {
  // A label at the very edge would be cut off.
  const xTicks = logTicks(left, right / (right / left) ** (12 / width), Math.floor(width / 70));
  const yTicks = linearTicks(Math.max(bottom, 0), Math.min(top, 100), Math.floor(height / 42));
  const [xLabels, yLabels] = [xTicks.map(tickLabel), yTicks.map(tickLabel)];
  return { ...signals, xDomain: [left, right], xTicks, xLabels, yDomain: [bottom, top], yTicks, yLabels };
}

function staircase({ frontier, axis }, right) {
  const rows = [...frontier];
  const corners = rows.flatMap((row, at) => [
    { x: row[axis], y: row.accuracy },
    { x: rows[at + 1]?.[axis] ?? Math.max(right, row[axis]), y: row.accuracy },
  ]);
  return corners.map((corner, order) => ({ ...corner, order }));
}

/** A line at the limit, and a shade over what it rules out. */
function limitMarks(settings, { budget, target }, axis) {
  const { width, height } = settings;
  const at = scalesOf(settings).toPixel({ x: budget ?? 1, y: target ?? 0 });
  if (budget !== null && axis === "tokens" && at.x <= width) {
    const x = Math.max(at.x, 0);
    return { shades: [{ x, x2: width, y: 0, y2: height }], guides: [{ x, x2: x, y: 0, y2: height }] };
  }
  if (target !== null && at.y <= height) {
    const y = Math.max(at.y, 0);
    return { shades: [{ x: 0, x2: width, y, y2: height }], guides: [{ x: 0, x2: width, y, y2: y }] };
  }
  return {};
}

function labelled(settings, points, tryNames) {
  if (tryNames) {
    const named = placeLabels(settings, points.map((point) => ({ point, text: point.label, tone: toneOf(point) })));
    if (named.clear) return { labels: named.labels, key: [] };
  }
  const stride = Math.ceil(points.length / MOST_NUMBERED);
  const wanted = points
    .filter((_, at) => at % stride === 0)
    .map((point, at) => ({ point, text: String(at + 1), tone: toneOf(point), weight: "bold" }));
  return { ...placeLabels(settings, wanted), key: wanted.map(({ point, text }) => ({ id: point.id, number: text })) };
}

/** `marked` holds the ids of the rows to ring and name, and `lit` one more to ring. */
export function frontierScene(view, selection, { zoom, limit, marked, lit }) {
  const { shown, axis, frontier, isFiltered } = selection;
  const plotted = shown.filter((row) => row[axis]);
  const featured = new Set(plotted.length <= SMALL_BOARD ? plotted : frontier);
  const barOf = (row) => (row.low === null ? [] : { x: row[axis], x2: row[axis], y: row.low, y2: row.high });
  const refit = (isFiltered || axis === "cost") && plotted.length && fitted(plotted, axis, [...featured].flatMap(barOf));
  const isWhole = !isFiltered && axis === "tokens" && !zoom;
  const signals = zoom || refit ? signalsFor(view.settings, zoom || refit) : view.settings.signals;

  const within = (value, [low, high]) => value >= low && value <= high;
  const visible = plotted.filter((row) => within(row[axis], signals.xDomain) && within(row.accuracy, signals.yDomain));
  const pointOf = (row) => ({ id: row.id, label: row.label, x: row[axis], y: row.accuracy, look: lookOf(row, selection) });
  const layer = (row) => 2 * frontier.has(row) + row.own;
  const [yTitle, xTitle] = view.settings.data.captions;
  const data = {
    ...view.settings.data,
    points: visible.toSorted((a, b) => layer(a) - layer(b)).map(pointOf),
    steps: staircase(selection, signals.xDomain[1]),
    sweeps: plotted.filter((row) => row.sweep).map((row) => ({ x: row[axis], y: row.accuracy, ...row.sweep })),
    intervals: plotted.filter((row) => featured.has(row) || marked.has(row.id) || row.id === lit).flatMap(barOf),
    rings: visible.filter((row) => marked.has(row.id) || row.id === lit).map(pointOf),
    captions: [yTitle, axis === "cost" ? { ...xTitle, text: COST_TITLE } : xTitle],
  };
  const settings = { ...view.settings, signals, data };
  Object.assign(data, limitMarks(settings, limit, axis));

  const toLabel = visible.filter((row) => featured.has(row)).map(pointOf);
  const { labels, key } = isWhole ? { labels: data.labels, key: view.key } : labelled(settings, toLabel, toLabel.length <= 10);
  const named = new Set(key.length ? [] : labels.map((label) => label.id));
  const unnamed = visible.filter((row) => marked.has(row.id) && !named.has(row.id)).map(pointOf);
  const extra = placeLabels(settings, unnamed.map((point) => ({ point, text: point.label, tone: "ink" })), labels);
  data.labels = [...labels, ...extra.labels];
  return { ...settings, key, whole: refit || view.settings.signals.xDomain };
}

/** The rows shown move up to close the gaps. */
export function dotScene({ settings }, { shown }, { marked, lit }) {
  const kept = new Set(shown.map((row) => row.id));
  const pitch = settings.height / settings.data.points.length;
  const rises = new Map();
  settings.data.points.forEach(({ id }, at) => kept.has(id) && rises.set(id, at - rises.size));
  const raised = (data, unit) =>
    data.filter(({ id }) => rises.has(id)).map((datum) => {
      const y = datum.y - rises.get(datum.id) * unit;
      return { ...datum, y, y2: y };
    });
  const points = raised(settings.data.points, 1);
  const rings = points.filter(({ id }) => marked.has(id) || id === lit);
  const [intervals, labels] = [raised(settings.data.intervals, 1), raised(settings.data.labels, pitch)];
  return { ...settings, key: [], data: { ...settings.data, points, rings, intervals, labels } };
}
