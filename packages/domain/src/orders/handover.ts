import { m } from "@hamper/messages";
import type { LegKind } from "../scheduling/leg-kind.ts";

export const handovers = ["in-person", "outside", "reception"] as const;
export type Handover = (typeof handovers)[number];

export const handoverLabels: Record<LegKind, Record<Handover, () => string>> = {
  pickup: { "in-person": m.collect_in_person, outside: m.collect_outside, reception: m.collect_reception },
  delivery: { "in-person": m.deliver_in_person, outside: m.deliver_outside, reception: m.deliver_reception },
};

/** Reads an id or an English label of either flow. */
export function readHandover(typed: string): Handover | null {
  const verb = /^((collect|deliver|leave)( (from|to|with|at))?( (me|the))? )?/;
  const place = typed
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim()
    .replace(verb, "");
  if (place === "in person") return "in-person";
  if (/^(outside|door)$/.test(place)) return "outside";
  return /^(reception|porter|reception ?\/ ?porter)$/.test(place) ? "reception" : null;
}
