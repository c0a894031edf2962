import { m } from "@hamper/messages";
import type { Flow } from "../catalogue/flow.ts";
import { handoverLabels } from "./handover.ts";

/** Each flow words the three handovers in its own way. */
export const handoverLabelsOf: Record<Flow, typeof handoverLabels> = {
  "seven-step": handoverLabels,
  "five-step": {
    pickup: { ...handoverLabels.pickup, reception: m.five_collect_reception },
    delivery: {
      ...handoverLabels.delivery,
      outside: m.five_deliver_door,
      reception: m.five_deliver_reception,
    },
  },
};
