import type { TestPayment } from "@hamper/domain/cards/card";
import { insist } from "../insist.ts";
import { defineScreen } from "../screen.ts";

export const testPayments = defineScreen<TestPayment>({
  read: ({ api }) => api("GET /api/reports/test-payments"),
  label: ({ reference, at }) => `${reference} paid at ${at}`,
  withinMinutes: 240,
  errands: {
    voidTestPayment: {
      chance: 0.1,
      when: () => true,
      run: ({ id }, { api }) => insist(() => api("POST /api/card-charges/:id/void", { params: { id } })),
    },
  },
});
