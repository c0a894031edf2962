import { isVital, type Service } from "@hamper/domain/status/services";
import type { Trouble } from "@hamper/domain/status/troubles";
import { minuteMs } from "@hamper/domain/time/dubai-time";
import { and, eq } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import { serviceReports } from "./tables.ts";

export type ServiceFailure = { trouble: Trouble; code?: string | null };

export type StoppedService = { partnerId: string; service: Service };

/** Money, messages or backups have stopped, and the office has not lately heard so. */
export const serviceStopped = defineEvent<StoppedService>("service stopped");

const oneReport = [serviceReports.partnerId, serviceReports.service];

/** A service that keeps failing, or comes and goes, is news again only after this long. */
export const remindAfterMs = 6 * 60 * minuteMs;

/** Records that a service worked for a laundry. No transaction may be open. */
export async function reportSuccess(
  { db, now }: Installation,
  partnerId: string,
  service: Service,
): Promise<void> {
  const set = { failing: false, succeededAt: now() };
  await db
    .insert(serviceReports)
    .values({ partnerId, service, ...set })
    .onConflictDoUpdate({ target: oneReport, set });
  await announce(db, { partnerId, topic: "status" });
}

/** Records that a service failed, and tells the office if money, messages or backups have stopped. No transaction may be open. */
export function reportFailure(
  installation: Installation,
  partnerId: string,
  service: Service,
  { trouble, code = null }: ServiceFailure,
): Promise<void> {
  const failedAt = installation.now();
  const set = { failing: true, failedAt, trouble, code };
  return installation.db.transaction(async (tx) => {
    const { notifiedAt } = await tx
      .insert(serviceReports)
      .values({ partnerId, service, ...set })
      .onConflictDoUpdate({ target: oneReport, set })
      .returning()
      .then(onlyRow);
    const isNews = !notifiedAt || failedAt.getTime() - notifiedAt.getTime() >= remindAfterMs;
    if (isVital(service) && isNews) await tellOffice(installation, tx, partnerId, service);
    await announce(tx, { partnerId, topic: "status" });
  });
}

async function tellOffice(
  installation: Installation,
  tx: Database,
  partnerId: string,
  service: Service,
): Promise<void> {
  await tx
    .update(serviceReports)
    .set({ notifiedAt: installation.now() })
    .where(and(eq(serviceReports.partnerId, partnerId), eq(serviceReports.service, service)));
  await publish(installation, tx, serviceStopped, { partnerId, service });
}
