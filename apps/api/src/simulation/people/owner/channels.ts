import type { SalesChannel } from "@hamper/domain/channels/channel";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { defineScreen } from "../screen.ts";

export const channels = defineScreen<SalesChannel>({
  read: ({ api }) => api("GET /api/channels"),
  label: ({ name }, { clock }) => `${name} on ${dubaiDate(clock.now())}`,
  withinMinutes: 5,
  errands: {
    switchChannelMessages: {
      chance: 0.2,
      when: () => true,
      run: ({ id, messagesCustomers }, { api }) =>
        api("PATCH /api/channels/:id", { params: { id }, body: { messagesCustomers: !messagesCustomers } }),
    },
  },
});
