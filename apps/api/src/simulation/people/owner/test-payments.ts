import type { TestPayment } from "@hamper/domain/cards/card";
import { defineScreen } from "../screen.ts";

export const testPayments = defineScreen<TestPayment>({
  read: ({ api }) => api("GET /api/reports/test-payments"),
  label: ({ reference, at }) => `${reference} paid at ${at}`,
  withinMinutes: 240,
  errands: {
    voidTestPayment: {
      chance: 0.1,
      when: () => true,
      run: ({ id }, { api }) => api("POST /api/card-charges/:id/void", { params: { id } }),
    },
  },
});
