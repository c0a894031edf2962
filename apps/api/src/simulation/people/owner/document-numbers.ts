import type { DocumentSeries } from "@hamper/domain/invoices/numbering";
import { defineScreen } from "../screen.ts";
import { today } from "../timing.ts";

/** By the time that the number is typed, the first document may have fixed its series. */
export const documentNumbers = defineScreen<DocumentSeries>({
  read: ({ api }) => api("GET /api/document-numbers"),
  label: ({ kind }, me) => `${kind} numbers on ${today(me)}`,
  withinMinutes: 200,
  errands: {
    continueNumbers: {
      chance: 0.3,
      when: ({ firstNumber }) => firstNumber === null,
      run: ({ kind }, { api, random }) =>
        api("PUT /api/document-numbers", { body: { lastSerials: [{ kind, serial: random.below(50_000) }] } }),
    },
  },
});
