/** Turns one token's hue by the golden angle, so that any number of routes stay apart and equally legible. */
export function routeColour(van: number): string {
  return `oklch(from var(--info) l 0.15 calc(h + ${van * 137.5}))`;
}
