/**
 * Call it as a write starts, a dialog opens or a step changes. A quick answer arrives between the two halves of a double
 * click, and the second would then write again, or press whatever has taken the button's place.
 */
export function ignoreSecondClick(): void {
  addEventListener("click", ignoreIfSecond, true);
}

function ignoreIfSecond(click: MouseEvent): void {
  if (click.detail > 1) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    removeEventListener("click", ignoreIfSecond, true);
  }
}
