// The board's table and key, made to follow the chart.

import { element } from "../dom.js";

export const rowId = (tableRow) => tableRow.id.slice(1);

export function showRows(table, { visible, frontier, pins, winner }) {
  const ids = (rows) => new Set([...rows].map((row) => row.id));
  const [kept, onFrontier] = [ids(visible), ids(frontier)];
  for (const row of table.tBodies[0].rows) {
    const id = rowId(row);
    if (row.hidden === kept.has(id)) row.hidden = !kept.has(id);
    row.classList.toggle("tf-frontier", onFrontier.has(id));
    row.classList.toggle("tf-answered", id === winner?.id);
    if (row.classList.contains("tf-pinned") !== pins.has(id)) {
      row.querySelector("[data-pin]").setAttribute("aria-pressed", row.classList.toggle("tf-pinned"));
    }
  }
}

/** Where points are named on the chart, only the widest size has room to list the frontier too. */
export function showKey(view, key, { frontier, axis }, byId) {
  const unnumbered = view.dataset.size === "wide" ? [...frontier].reverse() : [];
  const entries = (key.length ? key : unnumbered).map(({ id, number = "◆" }) => {
    const { label, shown } = byId.get(id);
    return [id, number, label, `${shown.accuracy}%`, shown[axis]];
  });
  const list = view.querySelector(".tf-key");
  list.dataset.title = `${key.length > frontier.size ? "Results" : "The frontier"}, with accuracy and mean ${axis}`;
  const content = JSON.stringify(entries);
  if (list.content === content) return;
  list.content = content;
  list.replaceChildren(
    ...entries.map(([id, ...texts]) => {
      const item = element("li", {}, ...["b", "span", "i", "i"].map((tag, at) => element(tag, {}, texts[at])));
      item.dataset.id = id;
      return item;
    }),
  );
}

export function light(root, id) {
  for (const lit of root.querySelectorAll(".tf-hot")) lit.classList.remove("tf-hot");
  if (id) for (const match of root.querySelectorAll(`#r${id}, [data-id="${id}"]`)) match.classList.add("tf-hot");
}

/** A source's notes are long and shared by its rows, so each row's panel gets them when it opens. */
export function addSourceNotes(panel, notes) {
  if (notes && !panel.querySelector(".tf-note")) panel.append(element("p", { className: "tf-note" }, notes));
}
