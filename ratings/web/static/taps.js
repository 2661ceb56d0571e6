// The next page may arrive between the two halves of a double tap, with another button on that spot.
// This is no module, because a module may run only after the second half has landed.

const DOUBLE_TAP = { milliseconds: 600, pixels: 32 }; // game.js reads it too
const openingTap = JSON.parse(sessionStorage.getItem("tap"));

function guardOpeningTap(event) {
  if (!event.detail) return; // a key's click
  const waited = performance.now() - event.timeStamp; // while the page was busy loading
  const tap = { time: Date.now() - waited, x: event.clientX, y: event.clientY };
  const soon = openingTap && Math.abs(tap.time - openingTap.time) < DOUBLE_TAP.milliseconds;
  if (soon && Math.hypot(tap.x - openingTap.x, tap.y - openingTap.y) <= DOUBLE_TAP.pixels) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest("form button")) {
    sessionStorage.setItem("tap", JSON.stringify(tap));
  }
}
addEventListener("click", guardOpeningTap, { capture: true });
