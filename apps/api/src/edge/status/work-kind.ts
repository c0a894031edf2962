import type { WorkKind } from "@hamper/domain/status/work";

const kinds: Record<string, WorkKind> = {
  "book-occurrences": "repeats",
  "collect-payment": "payments",
  "confirm-deliveries": "confirmations",
  "daily-backup": "backup",
  "delete-stripe-customer": "erasure",
  "deliver-webhook": "webhooks",
  "follow-up-cards": "payments",
  "judge-ended-periods": "scores",
  "remind-customers": "reminders",
  "rework-commission": "commission",
  "score-changed-orders": "scores",
  "send-message": "messages",
  "send-text": "messages",
};

/** What System status calls a job. */
export function workKindOf(jobName: string): WorkKind {
  return kinds[jobName] ?? "housekeeping";
}

/** The laundry that a job's data names, if it names one. */
export function partnerIdIn(data: unknown): string | undefined {
  return (data as { partnerId?: string } | null)?.partnerId;
}
