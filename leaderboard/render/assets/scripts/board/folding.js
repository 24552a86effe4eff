// On a source's page each board's table is folded away. It unfolds for a filter or a zoom that is in force.

import { FILTER_KEYS } from "./selection.js";

const UNFOLDING = [...FILTER_KEYS, "x", "zoom", "sort", "more", "open"];

export function bindFolding(details, state) {
  const summary = details.querySelector("summary");
  state.watch(UNFOLDING, () => (details.open = UNFOLDING.some(state.get)));
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    const [open, top] = [!details.open, summary.getBoundingClientRect().top];
    state.set({ open: open ? "1" : "" });
    details.open = open;
    // An open board takes a row of its own, so the page moves to keep it under the pointer.
    scrollBy(0, summary.getBoundingClientRect().top - top);
  });
}
