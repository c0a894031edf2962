import type { WorkStatus } from "@hamper/domain/status/system-status";
import { defineScreen } from "../screen.ts";

export const systemStatus = defineScreen<WorkStatus>({
  read: async ({ api }) => (await api("GET /api/system-status")).work.filter(({ failed }) => failed > 0),
  label: ({ work }) => work,
  withinMinutes: 5,
  errands: {
    retryFailedWork: {
      when: () => true,
      run: ({ work }, { api }) => api("POST /api/system-status/work/:work/retry", { params: { work } }),
    },
  },
});
