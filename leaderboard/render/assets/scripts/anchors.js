// On small screens, what is off screen has only an estimated size, so a jump to an anchor can land short.

const FRAMES = 8;

export function settleOnAnchor() {
  const target = document.querySelector(".tf :target");
  if (!target || matchMedia("(min-width: 1220px)").matches) return;
  const settle = (left) => {
    target.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
    if (left) requestAnimationFrame(() => settle(left - 1));
  };
  settle(FRAMES);
}
