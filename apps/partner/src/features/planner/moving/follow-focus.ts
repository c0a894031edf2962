/** A stop that is moved is drawn afresh on its new route, so the focus has to follow it there. */
export function followFocus(elementId: string): void {
  setTimeout(() => requestAnimationFrame(() => document.getElementById(elementId)?.focus()));
}
