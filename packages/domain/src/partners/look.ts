import { readableOn } from "./readable-on.ts";
import type { Settings } from "./settings.ts";

type Look = Pick<Settings, "brandColour" | "typeface" | "corners">;

const radiiInPixels: Record<Look["corners"], [number, number, number]> = {
  square: [2, 2, 4],
  soft: [6, 10, 16],
  round: [10, 22, 24],
};

/** The custom properties of `<html>` that dress a customer's page as this laundry's. */
export function lookOf({ brandColour, typeface, corners }: Look): Record<string, string> {
  const [small, medium, large] = radiiInPixels[corners];
  return {
    "--brand": brandColour,
    "--on-brand": readableOn(brandColour),
    "--font": `${typeface === "system" ? "" : `hamper-${typeface}, `}var(--system-font)`,
    "--corner-sm": `${small}px`,
    "--corner-md": `${medium}px`,
    "--corner-lg": `${large}px`,
  };
}
