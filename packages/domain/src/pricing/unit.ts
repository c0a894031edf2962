export const units = ["piece", "pair", "kg", "metre", "m2"] as const;
export type Unit = (typeof units)[number];

/** Pieces and pairs are counted. The rest are measured, to three decimals. */
export function takesFraction(unit: Unit = "piece"): boolean {
  return unit !== "piece" && unit !== "pair";
}

/** The piece goes without saying on a rate, an item and a line, which is how older ones were stored. */
export function unitField(unit: Unit = "piece"): { unit?: Unit } {
  return unit === "piece" ? {} : { unit };
}
