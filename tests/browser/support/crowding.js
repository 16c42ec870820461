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
  // The status and the notes may scroll only in a large font.
  const isFontLarge = parseFloat(getComputedStyle(document.documentElement).fontSize) >= 24;
  const scroller = (element) => element.closest(isFontLarge ? "dialog .body, #table > [tabindex='0']" : "dialog .body");
  // What scrolls passes under the heading, and under buttons that stay in view.
  const layer = (element) => (element.closest("#new-game .actions") ? null : scroller(element));
  const parts = [...boxes, ...texts];
  parts.forEach((part, index) => {
    const { element, box } = part;
    for (const other of parts.slice(0, index)) {
      const isInside = (!other.node && other.element.contains(element)) || (!part.node && element.contains(other.element));
      const isSameLayer = layer(element) === layer(other.element);
      if (isSameLayer && !isInside && !(part.node && part.node === other.node) && overlap(box, other.box)) faults.push(`${name(element)} overlaps ${name(other.element)}`);
    }
    const holder = (part.node ? element : element.parentElement).closest(`${CONTROLS}, #tip p, #table > :not(#board), dialog`);
    if (holder && !holds(holder.getBoundingClientRect(), box, holder.matches("dialog") || holder === scroller(element))) faults.push(`${name(element)} is cut off by ${name(holder)}`);
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box, Boolean(scroller(element)))) faults.push(`${name(element)} is outside the window`);
  });
  for (const { element, box } of boxes.filter((part) => part.element.matches(CONTROLS) && !part.element.matches("[data-cell]"))) {
    const least = element.matches("[data-square]") ? leastSquare : 44;
    if (Math.min(box.width, box.height) < least - 0.5) faults.push(`${name(element)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
  }
  return [...new Set(faults)];
}

/** Runs in the page, and returns a sentence for each sign that the open dialog has too little room for its type. */
export function squeezing() {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return [];
  const body = dialog.querySelector(".body");
  const faults = [];
  if (body.scrollWidth > body.clientWidth + 1) faults.push("it scrolls sideways");
  const stuck = [...body.querySelectorAll(".actions")].filter((row) => getComputedStyle(row).position === "sticky");
  const room = stuck.reduce((left, row) => left - row.offsetHeight, body.clientHeight);
  if (body.scrollHeight > body.clientHeight && room < 0.5 * innerHeight) faults.push(`only ${room} px of it scroll`);
  for (const walker = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility({ visibilityProperty: true }) || node.parentElement.closest(".unseen, .paper, textarea")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()];
      const isBroken = pieces.some((piece) => piece.top > pieces[0].top + 2);
      // A word that nearly fills the dialog has to break.
      if (isBroken && pieces.reduce((width, piece) => width + piece.width, 0) < 0.7 * body.clientWidth) faults.push(`“${word}” is broken`);
    }
  }
  return [...new Set(faults)];
}
