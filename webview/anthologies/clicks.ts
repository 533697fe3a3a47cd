import { redraw } from '../components/component';

let isPressed = false;
let isDue = false;

function release(): void {
  isPressed = false;
  if (isDue) redraw();
  isDue = false;
}

window.addEventListener('pointerdown', () => (isPressed = true), { capture: true });
// The click follows in the same task.
for (const end of ['pointerup', 'pointercancel', 'blur']) window.addEventListener(end, () => setTimeout(release));

/** Pressing a button leaves the field, which saves it. A redraw before the release could move the button from under it. */
export function redrawBetweenClicks(): void {
  if (isPressed) isDue = true;
  else redraw();
}
