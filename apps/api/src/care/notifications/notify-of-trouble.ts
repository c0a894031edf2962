import type { ClaimRow } from "../../dispatch/stops/tables.ts";
import type { StoppedService } from "../../identity/service-reports/report-service.ts";
import type { FailedCharge } from "../../money/cards/settle-charge.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { notify } from "./notify.ts";

export function notifyOfStoppedService(
  installation: Installation,
  tx: Database,
  { partnerId, service }: StoppedService,
): Promise<void> {
  return notify(installation, tx, { partnerId, kind: "service_failed", details: { service } });
}

export function notifyOfFailedRefund(
  installation: Installation,
  tx: Database,
  { order }: Pick<FailedCharge, "order">,
): Promise<void> {
  return notify(installation, tx, { partnerId: order.partnerId, kind: "refund_not_made", orderId: order.id });
}

export function notifyOfFailedCharge(
  installation: Installation,
  tx: Database,
  { order }: FailedCharge,
): Promise<void> {
  return notify(installation, tx, { partnerId: order.partnerId, kind: "card_failed", orderId: order.id });
}

export function notifyOfClaim(
  installation: Installation,
  tx: Database,
  { partnerId, orderId, leg }: ClaimRow,
): Promise<void> {
  return notify(installation, tx, {
    partnerId,
    kind: "driver_conflict",
    orderId: orderId ?? undefined,
    details: { leg },
  });
}
