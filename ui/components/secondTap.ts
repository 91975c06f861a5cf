/** Longer and wider than a double tap on a phone, where a click's `detail` does not always count the taps. */
const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PIXELS = 32;

/**
 * For a press that puts another control under the pointer. If it is the first half of a double click or tap, the
 * second half does nothing, whatever it lands on. A press of a key has a `detail` of 0, and is never held back.
 */
export function ignoreSecondTap(first: MouseEvent): void {
  const guard = (next: MouseEvent): void => {
    const soon = next.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    const near = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < DOUBLE_TAP_PIXELS;
    if (next.detail > 1 || (next.detail === 1 && soon && near)) {
      next.preventDefault();
      next.stopPropagation();
    } else removeEventListener("click", guard, true);
  };
  addEventListener("click", guard, true);
}
