const DOUBLE_TAP_MS = 450;

/**
 * Covers the spot where a button was tapped for a moment, so a second tap misses whatever has come
 * up there. A board's and a replay's buttons are meant to be tapped fast.
 */
export function absorbSecondTap({ clientX, clientY, detail, target }: MouseEvent): void {
  const button = target instanceof Element && target.closest("button");
  if (detail === 0 || !button || button.closest(".stage, .replay")) return;
  const cover = (parent: Element): void => {
    const shield = parent.appendChild(document.createElement("div"));
    shield.className = "shield";
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  };
  cover(document.body);
  // A modal dialog is above everything else, and the tap may be about to open one.
  setTimeout(() => document.querySelectorAll("dialog").forEach(cover));
}
