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

const sentences = (...parts) => parts.filter(Boolean).join(" ");

export function figuresOf({ shown, tokens, flags }) {
  const interval = shown.interval ? ` (95% interval ${shown.interval})` : "";
  const flagged = flags.length ? ` (${flags.join("; ")})` : "";
  return `${shown.accuracy}%${interval}${tokens ? ` at ${shown.tokens} tokens` : ""}${flagged}`;
}

function smallPrint({ winner, close, better }, { target }, sources) {
  const briefly = (row) => {
    const source = row.source === winner.source ? "" : `, from ${sources[row.source].label}`;
    return `${row.name}, ${row.shown.accuracy}%${row.tokens ? ` at ${row.shown.tokens}` : ""}${source}`;
  };
  const named = close.slice(0, MOST_NAMED).map(briefly);
  if (close.length > MOST_NAMED) named.push(`and ${count(close.length - MOST_NAMED, "other")}`);
  return sentences(
    winner.low === null && "The number of problems is unknown, so no one can say how close the others are.",
    winner.low !== null && winner.low < (target ?? 0) && `Its interval reaches below ${number(target)}%.`,
    named.length && `${target === null ? "Too" : "With no more tokens, and too"} close to call: ${named.join("; ")}.`,
    better && `For a few more tokens: ${briefly(better)}.`,
    winner.note && `Note: ${winner.note}`,
  );
}

export function answerNodes(answer, limit, { isNarrowed, axis }, sources, linkTo) {
  const { winner, nearest, setApart, leastCost } = answer;
  const among = isNarrowed ? " among the rows shown" : "";
  const budget = limit.budget !== null && `within a mean of ${number(limit.budget)} tokens`;
  const target = limit.target !== null && `${number(limit.target)}%`;
  if (!winner && !budget && !target) return [`No ranked result${among}.`];
  if (!winner) {
    return [
      sentences(
        `Nothing qualifies: no comparable result${among} ${budget ? `stays ${budget}` : `reaches ${target}`}.`,
        nearest && `The ${budget ? "shortest" : "most accurate"} is ${nearest.name}, ${figuresOf(nearest)}.`,
        setApart && `${count(setApart, "result")} would, but for missing or partial token counts, or for being unranked.`,
      ),
    ];
  }
  const opening = budget ? `Best ${budget}` : target ? `Fewest tokens to reach ${target}` : "Most accurate";
  const byCost = axis === "cost" && leastCost;
  return [
    `${opening}${among}: `,
    element("strong", {}, winner.name),
    `, ${figuresOf(winner)}, from `,
    element("a", { href: linkTo(winner) }, sources[winner.source].label),
    byCost ? `. Lowest cost: ${leastCost.name}, ${leastCost.shown.accuracy}% at ${leastCost.shown.cost}. ` : ". ",
    element("small", {}, smallPrint(answer, limit, sources)),
  ];
}

export function statusText({ shown, unknown, axis, isFiltered }, total) {
  const hidden = Object.entries(unknown).map(([name, rows]) => `${count(rows, "row")} hidden because ${UNKNOWN[name]} unknown.`);
  const costless = axis === "cost" ? shown.filter((row) => !row.cost).length : 0;
  return sentences(
    isFiltered && `Showing ${number(shown.length)} of ${count(total, "result")}.`,
    ...hidden,
    isFiltered && "The frontier is redrawn among the rows shown; ranks, tiers and statistics still refer to the whole board.",
    axis === "cost" && "The chart and ◆ show the frontier of cost; tiers and budgets still refer to tokens.",
    costless && `${count(costless, "row")} with no cost above zero cannot be drawn.`,
  );
}
