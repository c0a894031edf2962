/** Whichever of white and black reads better on this colour. */
export function readableOn(hex: string): string {
  return luminanceOf(hex) > 0.179 ? "#000000" : "#ffffff";
}

/** Relative luminance, as WCAG defines it. */
function luminanceOf(hex: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}
