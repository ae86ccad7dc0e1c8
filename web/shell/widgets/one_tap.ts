const DOUBLE_TAP_MS = 450;

/** Covers the spot just tapped for a moment, so a second tap misses whatever has come up there. */
export function absorbSecondTap({ clientX, clientY, detail }: MouseEvent): void {
  if (detail === 0) return;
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
