import { m } from "@hamper/messages";

/** Background jobs, by what they do for a laundry. */
export const workKinds = [
  "payments",
  "commission",
  "messages",
  "reminders",
  "webhooks",
  "repeats",
  "confirmations",
  "backup",
  "erasure",
  "scores",
  "housekeeping",
] as const;
export type WorkKind = (typeof workKinds)[number];

export const workLabels: Record<WorkKind, () => string> = {
  payments: m.status_work_payments,
  commission: m.channel_work_commission,
  messages: m.status_work_messages,
  reminders: m.status_work_reminders,
  webhooks: m.status_work_webhooks,
  repeats: m.status_work_repeats,
  confirmations: m.status_work_confirmations,
  backup: m.status_work_backup,
  erasure: m.status_work_erasure,
  scores: m.status_work_scores,
  housekeeping: m.status_work_housekeeping,
};

/** Whether money, messages or backups stop with it. A repeat that is not booked is money too. */
export function isVitalWork(work: WorkKind): boolean {
  return ["payments", "commission", "messages", "reminders", "repeats", "backup"].includes(work);
}
