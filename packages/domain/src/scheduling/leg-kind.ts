import { m } from "@hamper/messages";

export const legKinds = ["pickup", "delivery"] as const;
export type LegKind = (typeof legKinds)[number];

export const legLabels: Record<LegKind, typeof m.leg_pickup> = {
  pickup: m.leg_pickup,
  delivery: m.leg_delivery,
};
