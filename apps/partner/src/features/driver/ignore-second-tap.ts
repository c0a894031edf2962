import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";

const doubleTapMs = 400;

/** Call it as a tap changes the screen: the second half of a double tap would press whatever comes under the thumb. */
export function ignoreSecondTap(): void {
  ignoreSecondClick();
  // Not every phone counts two taps as a double click.
  const until = performance.now() + doubleTapMs;
  addEventListener("touchend", (touch) => touch.timeStamp < until && touch.preventDefault(), {
    capture: true,
    once: true,
  });
}
