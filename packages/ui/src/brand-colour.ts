import { readableOn } from "@hamper/domain/partners/readable-on";

/** Paints the page in the partner's colour. */
export function applyBrandColour(hex: string): void {
  const { style } = document.documentElement;
  style.setProperty("--brand", hex);
  style.setProperty("--on-brand", readableOn(hex));
}
