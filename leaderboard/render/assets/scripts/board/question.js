// The answer to a budget or a target, among the rows shown.

/** Whether the difference is clear of zero: paired where the build could pair, else by Newcombe's method. */
export function isClear(a, b, pairedClear) {
  const paired = pairedClear[[a.id, b.id].sort().join(" ")];
  if (paired !== undefined) return paired;
  if (a.low === null || b.low === null) return null;
  const [top, bottom] = a.exact >= b.exact ? [a, b] : [b, a];
  return top.exact - bottom.exact > Math.hypot(top.exact - top.low, bottom.high - bottom.exact);
}

export function meets(row, { budget, target }) {
  if (budget !== null) return Boolean(row.tier) && row.tokens <= budget;
  return target !== null ? Boolean(row.tier) && row.accuracy >= target : Boolean(row.rank);
}

/** `rows` are in accuracy order, cheapest first among equals. `nearest` is the best that misses the limit. */
export function ask(rows, limit, pairedClear) {
  const comparable = rows.filter((row) => row.tier);
  const cheapest = (some) => some.reduce((best, row) => (row.tokens < best.tokens ? row : best), some[0]);
  const qualified = rows.filter((row) => meets(row, limit));
  const forTarget = limit.target !== null;
  const winner = forTarget ? cheapest(qualified) : qualified[0];
  if (!winner) return { winner, close: [], nearest: forTarget ? comparable[0] : cheapest(comparable) };

  // For a target, the rivals that matter are the cheaper ones that fall just short.
  const rivals = forTarget ? comparable.filter((row) => row.tokens <= winner.tokens) : qualified;
  return { winner, close: rivals.filter((row) => row !== winner && isClear(winner, row, pairedClear) === false) };
}
