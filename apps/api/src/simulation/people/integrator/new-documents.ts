import type { InvoiceSummary } from "@hamper/domain/invoices/invoice-view";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { defineScreen } from "../screen.ts";

/** An accounting program, which copies some of today's documents. */
export const newDocuments = defineScreen<InvoiceSummary>({
  read: async ({ api, clock }) =>
    (await api("GET /api/invoices", { query: { from: dubaiDate(clock.now()) } })).data,
  label: ({ number }) => number,
  withinMinutes: 5,
  errands: {
    copyDocument: {
      chance: 0.05,
      when: () => true,
      async run({ number }, { api }): Promise<void> {
        await api("GET /api/invoices/:number", { params: { number } });
        await api("GET /api/journal", { query: { q: number } });
      },
    },
  },
});
