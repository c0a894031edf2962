import type { Restore } from "@hamper/domain/backups/restore";
import { defineScreen } from "../screen.ts";

export const restoreNotice = defineScreen<Restore>({
  read: async ({ api }) => [(await api("GET /api/restore")) ?? []].flat(),
  label: ({ restoredAt }) => `restore at ${restoredAt}`,
  withinMinutes: 5,
  errands: {
    checkRestore: {
      when: ({ check }) => check === null,
      run({ id, series }, { api }) {
        const lastSerials = series.map(({ kind, confirmed }) => ({ kind, serial: confirmed }));
        return api("PUT /api/restore/check", { body: { restoreId: id, lastSerials } });
      },
    },
  },
});
