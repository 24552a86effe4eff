// A long board shows its first rows until asked for all, which keeps filtering smooth.

export function showPage(table, state) {
  const rows = [...table.tBodies[0].rows].filter((row) => !row.hidden);
  const limit = state.get("all") === "1" ? Infinity : Number(table.closest("[data-page]").dataset.page);
  rows.forEach((row, at) => row.classList.toggle("tf-later", at >= limit));

  const button = table.closest("[data-board]").querySelector(".tf-show-all");
  button.hidden = rows.length <= limit;
  if (!button.hidden) button.textContent = `Show all ${rows.length.toLocaleString("en")} rows`;
  button.onclick = () => state.set({ all: "1" });
}
