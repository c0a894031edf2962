import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Webhook } from "@hamper/domain/webhooks/webhook";
import { defineScreen } from "../screen.ts";

export const webhooks = defineScreen<Webhook>({
  read: ({ api }) => api("GET /api/webhooks"),
  label: (_, { clock }) => `webhook on ${dubaiDate(clock.now())}`,
  withinMinutes: 5,
  errands: {
    renewWebhookSecret: {
      chance: 0.05,
      when: () => true,
      run: ({ id }, { api }) => api("POST /api/webhooks/:id/secret", { params: { id } }),
    },
  },
});
