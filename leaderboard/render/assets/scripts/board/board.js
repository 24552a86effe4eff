// One board: its address state in, and its answer, chart and table out.

import { Chart } from "../chart/chart.js";
import { loadRuntime } from "../chart/live.js";
import { bindDrag, parseZoom, stepped } from "../chart/zoom.js";
import { bindControls } from "../controls.js";
import { fetchJson } from "../loading.js";
import { showPage } from "../paging.js";
import { stateOf } from "../state.js";
import { bindFolding } from "./folding.js";
import { addSourceNotes, light, rowId, showKey, showRows } from "./listing.js";
import { ask, meets } from "./question.js";
import { dotScene, frontierScene } from "./scene.js";
import { FILTER_KEYS, select } from "./selection.js";
import { answerNodes, figuresOf, statusText } from "./sentences.js";

const CHOICES = [...FILTER_KEYS, "budget", "target", "within", "x", "zoom", "pin"];
// A zoom is dropped when the points change, as it could be left showing none.
const CLEARS = { budget: "target", target: "budget", ...Object.fromEntries([...FILTER_KEYS, "x"].map((key) => [key, "zoom"])) };
const LONG_BOARD = 500;
const NO_DATA = "The board's data did not load, so the question and filters have no effect. Try again, or reload.";
const NO_CHART = "The live chart did not load. This one shows the whole board, without your choices.";

export const mountBoard = (root) => new Board(root);

class Board {
  constructor(root) {
    this.root = root;
    this.find = (selector) => root.querySelector(selector);
    this.table = this.find(".tf-standings");
    this.firstAnswer = [...this.find(".tf-answer").childNodes];
    this.state = stateOf(root.dataset.prefix);
    this.readControls = bindControls(root, this.state, CLEARS);
    this.chart = new Chart(this.find(".tf-chart"), {
      ready: () => this.load(),
      still: (size) => this.data.views[size].settings,
      settings: (size) => this.scene(size),
      describe: ({ id }) => this.describe(this.byId.get(id)),
      onHover: (point) => light(root, point?.id),
      onPick: ({ id }) => this.togglePin(id),
      onDrawn: (view, { key }) => showKey(view, key, this.chosen.selection, this.byId),
    });
    this.listen();
    if (this.table) this.mountTable();
    this.state.watch(CHOICES, () => this.update());
  }

  async load() {
    const data = await fetchJson(this.root.dataset.board);
    if (this.data) return;
    this.byId = new Map(data.rows.map((row) => [row.id, row]));
    this.data = data;
    this.chosen = this.choose();
  }

  choose() {
    const values = this.readControls();
    const number = (text) => (text ? Number(text) : null);
    const limit = { budget: number(values.budget), target: number(values.target) };
    const selection = select(this.data.rows, values);
    return {
      limit,
      selection,
      isAsked: Boolean(values.budget || values.target),
      within: Boolean(values.within),
      // "Frontier only" must not hide the rivals that are too close to call.
      answer: ask(selection.kept, limit, this.data.pairedClear),
      zoom: parseZoom(this.state.get("zoom")),
      pins: new Set(this.state.get("pin").split("_").filter((id) => this.byId.has(id))),
    };
  }

  scene(size) {
    const { selection, limit, zoom, pins, answer, isAsked } = this.chosen;
    const marked = new Set([...pins, ...(isAsked && answer.winner ? [answer.winner.id] : [])]);
    const layout = this.data.plotsTokens ? frontierScene : dotScene;
    return layout(this.data.views[size], selection, { zoom, limit, marked, lit: this.lit });
  }

  describe(row) {
    const cost = row.cost === null ? [] : [`${row.shown.cost} an answer`];
    const place = [row.rank && `Rank ${row.rank}`, row.tier && `tier ${row.tier}`].filter(Boolean).join(", ");
    const source = `${this.data.sources[row.source].label}, ${row.evidence}`;
    return [row.name, figuresOf(row), ...cost, [place, source].filter(Boolean).join(" · ")];
  }

  async update() {
    const failure = this.find(".tf-failure");
    this.readControls();
    try {
      await this.load();
    } catch {
      failure.textContent = NO_DATA;
      return;
    }
    const before = this.chosen;
    this.chosen = this.choose();
    const layout = ({ selection, zoom }) => String([selection.shown.length, selection.axis, zoom]);
    if (layout(before) !== layout(this.chosen)) this.chart.forgetPointer();
    this.root.classList.toggle("tf-by-cost", this.chosen.selection.axis === "cost");
    this.showAnswer();
    if (this.table) this.showTable();
    // On a long board the answer and table paint first, and further keystrokes get their turn.
    if (this.data.rows.length > LONG_BOARD) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    failure.textContent = (await this.chart.draw()) ? "" : NO_CHART;
    this.root.dispatchEvent(new Event("leaderboard:drawn"));
  }

  showAnswer() {
    const { answer, limit, selection, isAsked } = this.chosen;
    const { root, anchor } = this.root.dataset;
    const linkTo = (row) => `${root}submissions/${row.source}/#board-${anchor}`;
    const nodes = isAsked || selection.isNarrowed ? answerNodes(answer, limit, selection, this.data.sources, linkTo) : this.firstAnswer;
    this.find(".tf-answer").replaceChildren(...nodes);
    const asked = Object.entries(limit).filter(([, value]) => value !== null);
    for (const link of this.root.querySelectorAll(".tf-onward a, h2 > a")) link.search = new URLSearchParams(asked);
  }

  showTable() {
    const { selection, limit, answer, pins, isAsked, within } = this.chosen;
    const visible = selection.shown.filter((row) => !(isAsked && within) || meets(row, limit));
    showRows(this.table, { visible, frontier: selection.frontier, pins, winner: isAsked ? answer.winner : null });
    showPage(this.table, this.state);
    this.find(".tf-status").textContent = statusText(selection, this.data.rows.length);
    this.find(".tf-within")?.toggleAttribute("hidden", !isAsked);
  }

  togglePin(id) {
    const pins = new Set(this.state.get("pin").split("_").filter(Boolean));
    if (!pins.delete(id)) pins.add(id);
    this.state.set({ pin: [...pins].join("_") });
  }

  listen() {
    const lightFrom = ({ target, type }) => {
      const item = type.endsWith("leave") ? null : target.closest("tr[id], [data-id]");
      const id = item && (item.dataset.id ?? rowId(item));
      if (id === (this.lit ?? null)) return;
      this.lit = id;
      this.chart.draw();
    };
    for (const type of ["pointerover", "pointerleave", "focusin"]) this.root.addEventListener(type, lightFrom);
    // A reader in a field is about to need the data and the live chart.
    this.root.addEventListener("focusin", ({ target }) => {
      if (target.name && target.name !== "more") Promise.allSettled([this.load(), loadRuntime()]);
    });
  }

  mountTable() {
    const { state, table } = this;
    state.watch(["more"], this.readControls);
    state.watch(["all"], () => showPage(table, state));
    showPage(table, state);
    if (this.find(".tf-whole")) bindFolding(this.find(".tf-whole"), state);

    this.root.addEventListener("click", (event) => {
      const { pin, zoom, download } = event.target.dataset;
      if (pin !== undefined) this.togglePin(rowId(event.target.closest("tr")));
      if (zoom) this.zoom(zoom);
      if (download) this.download(event, download).catch(() => (this.find(".tf-failure").textContent = NO_DATA));
    });
    const onToggle = async ({ target }) => {
      if (!target.popover || !(await this.load().then(() => true, () => false))) return;
      addSourceNotes(target, this.data.sources[this.byId.get(rowId(target.closest("tr"))).source].notes);
    };
    table.addEventListener("toggle", onToggle, { capture: true });
    if (this.find("[data-zoom]")) bindDrag(this.chart, (zoom) => state.set({ zoom }));
  }

  async zoom(direction) {
    if (direction === "reset") return this.state.set({ zoom: "" });
    if (!(await this.chart.draw())) return;
    const zoom = stepped(this.chart.shown, direction);
    if (zoom !== null) this.state.set({ zoom });
  }

  async download(event, kind) {
    event.preventDefault();
    const [{ saveChart, saveRows }] = await Promise.all([import("./downloads.js"), this.load()]);
    if (kind === "csv") {
      const shown = [...this.table.tBodies[0].rows].filter((row) => !row.hidden);
      return saveRows(event.target, this.data.rows, shown.map(rowId));
    }
    const isLive = await this.chart.draw();
    const choices = isLive ? [this.find(".tf-status").textContent, this.chosen.isAsked ? this.find(".tf-answer").textContent : ""] : [];
    const notes = ["Grey bars are 95% intervals.", this.data.caveat, ...choices];
    return saveChart(kind, this.root.dataset.anchor, this.chart.view, this.find(".tf-legend"), this.data.title, notes);
  }
}
