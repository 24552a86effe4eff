// The answer and the state of the filters, in words.

import { count, element } from "../dom.js";

const MOST_NAMED = 3;
const UNKNOWN = {
  organization: "organization is",
  weights: "open weights is",
  size: "size is",
  tokens: "tokens are",
  cost: "cost is",
};
const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 6 });

export function figuresOf({ shown, tokens, flags }) {
  const interval = shown.interval ? ` (95% interval ${shown.interval})` : "";
  return [`${shown.accuracy}%${interval}${tokens ? ` at ${shown.tokens} tokens` : ""}`, ...flags].join(", ");
}

function runnersUp({ winner, close }, { target }, sources) {
  if (winner.low === null) return "The number of problems is unknown, so no one can say how close the others are.";
  const doubt = target !== null && winner.low < target ? `Its interval reaches below ${number(target)}%. ` : "";
  if (!close.length) return doubt;
  const named = close.slice(0, MOST_NAMED).map((row) => {
    const source = row.source === winner.source ? "" : `, from ${sources[row.source].label}`;
    return `${row.name}, ${row.shown.accuracy}%${row.tokens ? ` at ${row.shown.tokens}` : ""}${source}`;
  });
  const rest = close.length > MOST_NAMED ? `; and ${count(close.length - MOST_NAMED, "other")}` : "";
  return `${doubt}${target === null ? "Too" : "No dearer, and too"} close to call: ${named.join("; ")}${rest}.`;
}

export function answerNodes(answer, limit, isFiltered, sources, linkTo) {
  const { winner, nearest } = answer;
  const among = isFiltered ? " among the rows shown" : "";
  const budget = limit.budget !== null && `within a mean of ${number(limit.budget)} tokens`;
  const target = limit.target !== null && `${number(limit.target)}%`;
  if (!winner) {
    if (!budget && !target) return [`No ranked result${among}.`];
    const closest = nearest ? ` The ${budget ? "cheapest" : "most accurate"} is ${nearest.name}, ${figuresOf(nearest)}.` : "";
    return [`Nothing qualifies: no result with a tier${among} ${budget ? `stays ${budget}` : `reaches ${target}`}.${closest}`];
  }
  const opening = budget ? `Best ${budget}` : target ? `Cheapest to reach ${target}` : "Most accurate";
  return [
    `${opening}${among}: `,
    element("strong", {}, winner.name),
    `, ${figuresOf(winner)}, from `,
    element("a", { href: linkTo(winner) }, sources[winner.source].label),
    ". ",
    element("small", {}, runnersUp(answer, limit, sources)),
  ];
}

export function statusText({ shown, unknown, axis, isFiltered }, total) {
  const hidden = Object.entries(unknown).map(([name, rows]) => `${count(rows, "row")} hidden because ${UNKNOWN[name]} unknown.`);
  const costless = axis === "cost" ? shown.filter((row) => !row.cost).length : 0;
  return [
    isFiltered && `Showing ${number(shown.length)} of ${count(total, "result")}.`,
    ...hidden,
    isFiltered && "The frontier is redrawn among the rows shown; ranks, tiers and statistics still refer to the whole board.",
    axis === "cost" && "The frontier drawn is that of cost; tiers and the question still refer to tokens.",
    costless && `${count(costless, "row")} with no cost above zero cannot be drawn.`,
  ].filter(Boolean).join(" ");
}
