import * as v from "valibot";
import { Attempt } from "../webhooks/delivery.ts";
import { risks } from "./risks.ts";
import { services } from "./services.ts";
import { type Trouble, troubleWords } from "./troubles.ts";
import { workKinds } from "./work.ts";

/** How far back undelivered messages and webhooks are counted. */
export const undeliveredDays = 7;

const health = {
  /** "unused" is connected, and has had nothing to do yet. */
  state: v.picklist(["working", "failing", "unused", "not_connected"]),
  succeededAt: v.nullable(v.string()),
  failedAt: v.nullable(v.string()),
};
const Health = v.object(health);
export type Health = v.InferOutput<typeof Health>;

const ServiceStatus = v.object({
  service: v.picklist(services),
  ...health,
  trouble: v.nullable(v.picklist(Object.keys(troubleWords) as Trouble[])),
  code: v.nullable(v.string()),
});
export type ServiceStatus = v.InferOutput<typeof ServiceStatus>;

const WebhookStatus = v.object({
  ...health,
  lastFailure: v.nullable(Attempt),
  undelivered: v.number(),
});
export type WebhookStatus = v.InferOutput<typeof WebhookStatus>;

const WorkStatus = v.object({
  work: v.picklist(workKinds),
  waiting: v.number(),
  failed: v.number(),
  failedAt: v.nullable(v.string()),
});
export type WorkStatus = v.InferOutput<typeof WorkStatus>;

export const SystemStatus = v.object({
  services: v.array(ServiceStatus),
  webhooks: WebhookStatus,
  undeliveredMessages: v.number(),
  /** Only the kinds with something waiting or failed. */
  work: v.array(WorkStatus),
  /** Null if the server cannot tell. */
  freeBytes: v.nullable(v.number()),
  risks: v.array(v.picklist(risks)),
});
export type SystemStatus = v.InferOutput<typeof SystemStatus>;

export const WorkParams = v.object({ work: v.picklist(workKinds) });
export const Retried = v.object({ retried: v.number() });
export type Retried = v.InferOutput<typeof Retried>;

export function stateOf(connected: boolean, report?: { failing: boolean }): Health["state"] {
  if (!connected) return "not_connected";
  if (!report) return "unused";
  return report.failing ? "failing" : "working";
}
