// Finds what overlaps, is cut off or is too small for a finger, on the table or in the open dialog.

/** Runs in the page, and returns a sentence for each fault. `leastSquare` is the side that a square must have. */
export function crowding(leastSquare) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#table");
  const CONTROLS = "button, summary, select, textarea, a, .segments label, .toggle, .file, .name input";
  const PLACES = "#mat, .tray, #tip p, #chance div, .portrait, .seat .piece";
  const name = (element) => `${element.id || element.getAttribute("class") || element.tagName} “${(element.textContent || element.ariaLabel || "").trim().slice(0, 24)}”`;
  const isShown = (element) => {
    for (let part = element; part; part = part.parentElement) if (getComputedStyle(part).clipPath !== "none") return false;
    return element.checkVisibility({ visibilityProperty: true });
  };
  const boxes = [...scope.querySelectorAll(`${CONTROLS}, ${PLACES}`)].filter(isShown).map((element) => ({ element, box: element.getBoundingClientRect() }));
  const texts = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode;
    const range = document.createRange();
    if (!node.data.trim() || !isShown(node.parentElement) || node.parentElement.closest("svg, option, textarea")) continue;
    range.selectNode(node);
    // A line's box is taller than its letters.
    for (const { x, y, width, height } of range.getClientRects()) texts.push({ element: node.parentElement, node, box: new DOMRect(x, y + 0.2 * height, width, 0.6 * height) });
  }

  const faults = [];
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.1;
  const holds = (outer, inner, isAcrossOnly) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && (isAcrossOnly || (inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1));
  const scrolls = (element) => Boolean(element.closest("dialog .body"));
  const parts = [...boxes, ...texts];
  parts.forEach((part, index) => {
    const { element, box } = part;
    for (const other of parts.slice(0, index)) {
      const isInside = (!other.node && other.element.contains(element)) || (!part.node && element.contains(other.element));
      // What scrolls passes under the heading, and under buttons that stay in view.
      const isSameLayer = scrolls(element) === scrolls(other.element) && element.closest("#new-game .actions") === other.element.closest("#new-game .actions");
      if (isSameLayer && !isInside && !(part.node && part.node === other.node) && overlap(box, other.box)) faults.push(`${name(element)} overlaps ${name(other.element)}`);
    }
    const holder = (part.node ? element : element.parentElement).closest(`${CONTROLS}, #tip p, #table > :not(#board), dialog`);
    if (holder && !holds(holder.getBoundingClientRect(), box, holder.matches("dialog"))) faults.push(`${name(element)} is cut off by ${name(holder)}`);
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box, scrolls(element))) faults.push(`${name(element)} is outside the window`);
  });
  for (const { element, box } of boxes.filter((part) => part.element.matches(CONTROLS) && !part.element.matches("[data-cell]"))) {
    const least = element.matches("[data-square]") ? leastSquare : 44;
    if (Math.min(box.width, box.height) < least - 0.5) faults.push(`${name(element)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
  }
  return [...new Set(faults)];
}
