import type { Flow } from "@hamper/domain/catalogue/flow";
import { handoverLabels } from "@hamper/domain/orders/handover";
import { m } from "@hamper/messages";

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
