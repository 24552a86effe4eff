// Which rows a reader's filters keep, and the frontier among them.

// Each test gives null where the row's value is unknown.
const known = (value, test) => (value === null ? null : test(value));
const FILTERS = {
  text: (row, wanted) => {
    const text = [row.name, row.label, row.organization, row.method].join(" ").toLowerCase();
    return wanted.toLowerCase().split(/\s+/).every((word) => text.includes(word));
  },
  source: (row, wanted) => row.source === wanted,
  organization: (row, wanted) => known(row.organization, (value) => value === wanted),
  weights: (row, wanted) => known(row.open, (value) => value === (wanted === "open")),
  size: (row, wanted) => known(row.size, (value) => value <= Number(wanted)),
  evidence: (row, wanted) => row.evidence === wanted,
};

export const FILTER_KEYS = [...Object.keys(FILTERS), "frontier"];

/** Whether a row can be on the frontier of accuracy against `axis`, which is tokens or cost. */
export const competes = (row, axis) => Boolean(axis === "cost" ? row.rank && row.cost : row.tier);

/** The undominated rows, cheapest first. Equal points stay together. */
export function frontierOf(rows, axis) {
  const byPrice = rows.filter((row) => competes(row, axis)).sort((a, b) => a[axis] - b[axis] || b.accuracy - a.accuracy);
  const frontier = [];
  for (const row of byPrice) {
    const last = frontier.at(-1);
    if (!last || row.accuracy > last.accuracy || (row.accuracy === last.accuracy && row[axis] === last[axis])) {
      frontier.push(row);
    }
  }
  return frontier;
}

/** `kept` is before "Frontier only", `shown` after. `unknown` counts, for each filter, the rows that only a missing value keeps out. */
export function select(rows, values) {
  const active = Object.keys(FILTERS).filter((name) => values[name]);
  const axis = values.x === "cost" ? "cost" : "tokens";
  const unknown = {};
  const kept = rows.filter((row) => {
    const verdicts = active.map((name) => FILTERS[name](row, values[name]));
    if (verdicts.includes(false)) return false;
    active.forEach((name, at) => verdicts[at] === null && (unknown[name] = (unknown[name] ?? 0) + 1));
    return !verdicts.includes(null);
  });
  const frontier = new Set(frontierOf(kept, axis));
  const unplotted = kept.filter((row) => !row[axis]).length;
  if (values.frontier && unplotted) unknown[axis] = unplotted;
  const shown = values.frontier ? kept.filter((row) => frontier.has(row)) : kept;
  const isNarrowed = active.length > 0;
  return { kept, shown, frontier, axis, unknown, isNarrowed, isFiltered: isNarrowed || Boolean(values.frontier) };
}
