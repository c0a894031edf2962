import type { Leg, LegOutcome } from "./leg.ts";

export const legStatuses = ["pending", "assigned", "in_progress", "completed", "cancelled"] as const;
export type LegStatus = (typeof legStatuses)[number];

type Rule = { status: LegStatus; has: "outcome" | "startedAt" | "technicianId"; equalTo?: LegOutcome };

/** The first rule that fits gives a leg its status. It is a table so that the database can apply it too. */
export const legStatusRules: Rule[] = [
  { status: "completed", has: "outcome", equalTo: "completed" },
  { status: "cancelled", has: "outcome" },
  { status: "in_progress", has: "startedAt" },
  { status: "assigned", has: "technicianId" },
];

export function legStatus(leg: Leg): LegStatus {
  const fits = ({ has, equalTo }: Rule): boolean => (equalTo ? leg[has] === equalTo : leg[has] !== null);
  return legStatusRules.find(fits)?.status ?? "pending";
}
