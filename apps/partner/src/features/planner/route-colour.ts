/** Turns one token's hue by the golden angle, so that any number of routes stay apart and equally legible. */
export function routeColour(index: number): string {
  return `oklch(from var(--info) l 0.15 calc(h + ${index * 137.5}))`;
}
