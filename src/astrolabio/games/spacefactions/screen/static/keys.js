// On the board, an arrow key moves the focus to the nearest piece or lit cell in that direction.
const WAYS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

function centre(spot) {
  const box = spot.querySelector("rect").getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

document.addEventListener("keydown", (event) => {
  const from = event.target.closest?.("a.sf-spot");
  if (!from || !(event.key in WAYS)) return;
  event.preventDefault();
  const [wayX, wayY] = WAYS[event.key];
  const [fromX, fromY] = centre(from);
  let nearest = null;
  let least = Infinity;
  for (const spot of document.querySelectorAll("a.sf-spot")) {
    const [x, y] = centre(spot);
    const ahead = (x - fromX) * wayX + (y - fromY) * wayY;
    const aside = (y - fromY) * wayX - (x - fromX) * wayY;
    // A cell that lies aslant is as near to two keys: leaning clockwise gives it to one of them.
    const distance = ahead + Math.abs(aside) * (aside > 0 ? 0.9 : 1.1);
    if (ahead > 1 && distance < least) [nearest, least] = [spot, distance];
  }
  nearest?.focus();
});
