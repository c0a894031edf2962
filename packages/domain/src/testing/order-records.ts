import type { OrderRecord, Step } from "../gamification/order-record.ts";
import { type Leg, newLeg } from "../orders/leg.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import { dubai } from "./dubai.ts";

const usualDay = {
  day: "2027-01-12",
  quotedAfterMinutes: 30,
  assignedAt: "10:00",
  collectedAt: "11:00",
  deliveredAt: "19:00",
  confirmedAfterMinutes: 60,
  accepter: "sara" as string | null,
  drivers: ["ali", "ali"],
  /** Who recorded the delivery, if not its driver. */
  markedBy: undefined as string | undefined,
  stars: undefined as number | undefined,
  complained: false,
};
export type JobStory = Partial<typeof usualDay>;

/** An order that Sara quotes and accepts, and Ali collects and delivers, each at the last minute that still counts. */
export function aJob(story: JobStory = {}): OrderRecord {
  const job = { ...usualDay, ...story };
  const at = (clock: string, minutes = 0) =>
    new Date(dubai(`${job.day} ${clock}`).getTime() + minutes * 60_000);
  const [collector = null, deliverer = null] = job.drivers;
  const leg = (kind: LegKind, hour: number, technicianId: string | null, finishedAt: string): Leg => ({
    ...newLeg(kind, "in-person", { date: job.day, startMinute: hour * 60, endMinute: (hour + 1) * 60 }),
    technicianId,
    assignedAt: at(job.assignedAt),
    finishedAt: at(finishedAt),
    outcome: "completed",
  });
  const steps: [Step["event"], Step["toStage"], Date, string | null][] = [
    ["send_quote", "quote_sent", at("07:00", job.quotedAfterMinutes), "sara"],
    ["accept_quote", "confirmed", at("08:00"), job.accepter],
    ["complete_pickup", "picked_up", at(job.collectedAt), collector],
    ["mark_delivered", "pending_confirmation", at(job.deliveredAt), job.markedBy ?? deliverer],
    ["confirm_delivery", "delivered", at(job.deliveredAt, job.confirmedAfterMinutes), null],
  ];
  return {
    stage: "delivered",
    createdAt: at("07:00"),
    attempts: [
      leg("pickup", 10, collector, job.collectedAt),
      leg("delivery", 18, deliverer, job.deliveredAt),
    ],
    history: steps.map(([event, toStage, at, personId], index) => {
      return { event, fromStage: steps[index - 1]?.[1] ?? "new", toStage, at, personId };
    }),
    rating: job.stars ? { stars: job.stars, at: at("22:00") } : null,
    complained: job.complained,
  };
}

export function jobs(count: number, story?: JobStory): OrderRecord[] {
  return Array.from({ length: count }, () => aJob(story));
}
