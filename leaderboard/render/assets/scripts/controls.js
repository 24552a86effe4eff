// Inputs and menus, kept in step with the address by their names.

/** A value that its control could not hold is nonsense, and reads as unset. */
function accepted(control, value) {
  if (control.type === "checkbox") return value === "1" ? value : "";
  if (control.options) return [...control.options].some((option) => option.value === value) ? value : "";
  if (control.type !== "number") return value;
  const number = /^[\d.e+]+$/i.test(value) ? Number(value) : NaN;
  const inRange = number >= Number(control.min) && number <= Number(control.max || Number.MAX_SAFE_INTEGER);
  return inRange ? value : "";
}

/** `rivals` names, for a control, the one that it clears. Returns a function that reads and shows the state. */
export function bindControls(root, state, rivals = {}) {
  const controls = [...root.querySelectorAll("input[name], select[name]")];
  let editing = null;

  for (const control of controls) {
    control.addEventListener("input", () => {
      const typed = control.type === "checkbox" ? (control.checked ? "1" : "") : control.value;
      const rival = control.name in rivals ? { [rivals[control.name]]: "" } : {};
      editing = ["number", "search"].includes(control.type) ? control : null;
      state.set({ [control.name]: accepted(control, typed), ...rival }, editing);
    });
  }
  addEventListener("popstate", () => (editing = null));
  root.querySelector("[data-clear]")?.addEventListener("click", ({ target }) => {
    editing = null;
    const cleared = [...target.parentElement.querySelectorAll("[name]")];
    state.set(Object.fromEntries(cleared.map((control) => [control.name, ""])));
  });

  return () => {
    const values = {};
    for (const control of controls) {
      const outranked = values[rivals[control.name]];
      const value = outranked ? "" : accepted(control, state.get(control.name));
      values[control.name] = value;
      if (control.type === "checkbox") control.checked = value === "1";
      // Half-typed text, such as "0.", is left as it is.
      else if (control !== editing && control.value !== value) control.value = value;
    }
    return values;
  };
}
