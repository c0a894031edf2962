import { undeliveredStatuses } from "@hamper/domain/messages/message-status";
import { type SystemStatus, undeliveredDays } from "@hamper/domain/status/system-status";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { and, eq, gt, inArray } from "drizzle-orm";
import { messages } from "../../care/messages/tables.ts";
import type { Partner } from "../../identity/partners/partner.ts";
import { stripeAccounts } from "../../money/cards/tables.ts";
import { freeBytes } from "../../platform/database/free-space.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findRisks } from "./find-risks.ts";
import { serviceStatus } from "./service-status.ts";
import { webhookStatus } from "./webhook-status.ts";
import { workStatus } from "./work-status.ts";

/** It only reads, so it still answers when a full disk has stopped writes. */
export async function systemStatus(
  installation: Installation,
  partner: Partner,
  { untrustedProxy }: { untrustedProxy: boolean },
): Promise<SystemStatus> {
  const { db, config, now } = installation;
  const since = new Date(now().getTime() - undeliveredDays * dayMs);
  const [stripe] = await db.select().from(stripeAccounts).where(eq(stripeAccounts.partnerId, partner.id));
  const services = await serviceStatus(installation, partner.id, { hasStripe: stripe !== undefined });
  const lastBackupAt = services.find(({ service }) => service === "backup")?.succeededAt ?? null;
  // With PostgreSQL, the directory may not exist until the first backup.
  const free = await freeBytes(config.dataDir).catch(() => null);
  const undelivered = and(
    eq(messages.partnerId, partner.id),
    inArray(messages.status, undeliveredStatuses),
    gt(messages.createdAt, since),
  );
  return {
    services,
    webhooks: await webhookStatus(installation, partner.id, since),
    undeliveredMessages: await db.$count(messages, undelivered),
    work: await workStatus(installation, partner),
    freeBytes: free,
    risks: await findRisks(installation, partner, { freeBytes: free, lastBackupAt, stripe, untrustedProxy }),
  };
}
