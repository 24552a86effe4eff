// The answer to a budget or a target, among the rows shown.

const FEW_MORE_TOKENS = 1.1;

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

const least = (rows, field) => rows.reduce((best, row) => (row[field] < best[field] ? row : best), rows[0]);

/** `rows` are in accuracy order, with fewest tokens first among equals. */
export function ask(rows, limit, pairedClear) {
  const { budget, target } = limit;
  const comparable = rows.filter((row) => row.tier);
  const qualified = rows.filter((row) => meets(row, limit));
  const winner = target === null ? qualified[0] : least(qualified, "tokens");
  const wouldMeet = (row) => (budget === null ? row.accuracy >= target : row.tokens !== null && row.tokens <= budget);
  const found = {
    winner,
    leastCost: target === null ? null : least(rows.filter((row) => row.rank && row.cost && wouldMeet(row)), "cost"),
  };
  if (!winner) {
    const nearest = target === null ? least(comparable, "tokens") : comparable[0];
    return { ...found, nearest, setApart: rows.filter((row) => !row.tier && wouldMeet(row)).length };
  }

  // For a target, the rivals are shorter results that fall just short, and a better one that is barely longer.
  const rivals = target === null ? qualified : comparable.filter((row) => row.tokens <= winner.tokens);
  const isBetter = (row) => row.accuracy > winner.accuracy && row.tokens <= winner.tokens * FEW_MORE_TOKENS;
  return {
    ...found,
    close: rivals.filter((row) => row !== winner && isClear(winner, row, pairedClear) === false),
    better: qualified.find(isBetter),
  };
}
