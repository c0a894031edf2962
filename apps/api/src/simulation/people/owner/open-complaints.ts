import type { Complaint, ComplaintDecision } from "@hamper/domain/complaints/complaint";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { words } from "../words.ts";

export const openComplaints = defineScreen<Complaint>({
  read: async ({ api }) => (await api("GET /api/complaints", { query: { status: "open" } })).data,
  label: ({ order, ticketId }) => `${order.ref_no} ${ticketId}`,
  withinMinutes: 60,
  errands: {
    dismissComplaint: {
      chance: 0.15,
      when: () => true,
      run: (complaint, me) =>
        decide(complaint, me, { status: "dismissed", note: me.random.pick(words.dismissed), answer: "" }),
    },
    resolveComplaint: {
      when: () => true,
      run(complaint, me): Promise<unknown> {
        const note =
          words.complaints.find(({ reason }) => reason === complaint.reason)?.remedy ?? "Looked into it.";
        return decide(complaint, me, {
          status: "resolved",
          note,
          answer: "We are sorry, and have put it right.",
        });
      },
    },
  },
});

function decide({ id }: Complaint, { api }: Person, body: ComplaintDecision): Promise<unknown> {
  return api("PUT /api/complaints/:id/status", { params: { id }, body });
}
