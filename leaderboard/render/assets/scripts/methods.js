// The methods page: one set of filters for its charts and both its tables.

import { Chart } from "./chart/chart.js";
import { bindControls } from "./controls.js";
import { count } from "./dom.js";
import { fetchJson } from "./loading.js";
import { stateOf } from "./state.js";

const rowOf = ({ id }) => document.getElementById(`r${id}`);
const isShown = (datum) => !rowOf(datum).hidden;

function describe(point) {
  const [name, change, interval, tokens, baseline, , source] = [...rowOf(point).cells].map((cell) => cell.textContent);
  return [name, `${change} points (95% interval ${interval})`, `Tokens: ${tokens}`, `Against ${baseline}, in ${source}`];
}

function mountChart(section, link) {
  let sizes;
  return new Chart(section.querySelector(".tf-chart"), {
    ready: async () => (sizes = (await fetchJson(link))[section.dataset.benchmark]),
    still: (size) => sizes[size],
    settings(size) {
      const { data } = sizes[size];
      return { ...sizes[size], data: { ...data, points: data.points.filter(isShown), labels: data.labels.filter(isShown) } };
    },
    describe,
    onDrawn(view) {
      for (const item of view.querySelectorAll("[data-id]")) item.hidden = !isShown(item.dataset);
    },
  });
}

function filter(root, { benchmark, baseline, method }) {
  const ofBaseline = (row) => !baseline || row.dataset.baseline === baseline;
  for (const row of root.querySelectorAll("tr[data-baseline]")) {
    row.hidden = !ofBaseline(row) || Boolean(method && row.dataset.method !== method);
  }
  const hasRows = (part) => Boolean(part.querySelector("tr[data-baseline]:not([hidden])"));
  for (const group of root.querySelectorAll("[data-benchmarks]")) {
    group.hidden = !hasRows(group) || Boolean(benchmark && !group.dataset.benchmarks.split(" ").includes(benchmark));
  }

  let [shown, unknown] = [0, 0];
  for (const list of root.querySelectorAll("details[data-benchmark]")) {
    const isWanted = !benchmark || list.dataset.benchmark === benchmark;
    const rows = isWanted ? [...list.querySelectorAll("tr[id]")] : [];
    const kept = rows.filter((row) => !row.hidden).length;
    shown += kept;
    unknown += rows.filter((row) => method && ofBaseline(row) && !row.dataset.method).length;
    if (benchmark && isWanted) list.open = true;
    for (const part of root.querySelectorAll(`[data-benchmark="${list.dataset.benchmark}"]`)) {
      part.hidden = kept === 0;
      part.querySelector("small").textContent = count(kept, "result");
    }
  }
  return [
    `Showing ${shown} of ${count(root.querySelectorAll("tr[id]").length, "result")}.`,
    unknown && `${count(unknown, "row")} hidden because the method is unknown.`,
    benchmark && "The averages shown include this benchmark, and still cover their others.",
  ].filter(Boolean).join(" ");
}

export function mountMethods(root) {
  const state = stateOf("");
  const readControls = bindControls(root, state);
  const charts = [...root.querySelectorAll("section[data-benchmark]")].map((part) => mountChart(part, root.dataset.methods));

  state.watch(["benchmark", "baseline", "method"], async () => {
    const values = readControls();
    const status = filter(root, values);
    root.querySelector(".tf-status").textContent = Object.values(values).some(Boolean) ? status : "";
    const drawn = await Promise.all(charts.map((chart) => chart.draw()));
    root.querySelector(".tf-failure").textContent = drawn.every(Boolean)
      ? ""
      : "The live charts did not load. These show every result, without your filters.";
  });
}
