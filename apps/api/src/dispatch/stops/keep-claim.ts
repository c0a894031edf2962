import { isErased } from "@hamper/domain/orders/is-erased";
import { referenceOf } from "@hamper/domain/orders/order";
import type { ClaimCause } from "@hamper/domain/stops/claim-cause";
import { type ClaimedTap, standingTaps, withoutNotes } from "@hamper/domain/stops/claimed-taps";
import { eq } from "drizzle-orm";
import { personOf } from "../../identity/access/caller.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { defineEvent, publish } from "../../platform/events/event.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { announce } from "../../platform/live/announce.ts";
import type { ReceivedTap } from "./received-tap.ts";
import { type ClaimRow, claims } from "./tables.ts";

/** The office has a claim to decide. */
export const claimOpened = defineEvent<ClaimRow>("claim opened");

type Keeping = { cause: ClaimCause; recorded: boolean; reference?: string };

/** Adds a tap to its technician's open claim on the stop, or opens one. A run that is all undone withdraws itself. */
export async function keepClaim(
  installation: Installation,
  tx: Database,
  { caller, order, tap, at }: ReceivedTap<StoredOrder | null>,
  open: ClaimRow | undefined,
  { cause, recorded, reference = "" }: Keeping,
): Promise<ClaimRow> {
  const { id, leg, attempt, deed } = tap;
  const run: ClaimedTap[] = [...(open?.taps ?? []), { id, deed, at: at.toISOString(), recorded }];
  const taps = order && isErased(order) ? withoutNotes(run) : run;
  const partnerId = caller.partner.id;
  await announce(tx, { partnerId, topic: "orders", orderId: order?.id });

  if (open) {
    const isEmpty = standingTaps(taps).length === 0 && !taps.some((one) => one.recorded);
    const changes = {
      taps,
      at,
      ...(isEmpty && ({ status: "withdrawn", decidedAt: installation.now() } as const)),
    };
    return tx.update(claims).set(changes).where(eq(claims.id, open.id)).returning().then(onlyRow);
  }
  const about = order ? { orderId: order.id, reference: referenceOf(order.number) } : { reference };
  const claim = await tx
    .insert(claims)
    .values({
      id,
      partnerId,
      technicianId: personOf(caller).id,
      ...about,
      leg,
      attempt,
      cause,
      taps,
      at,
      status: "open",
    })
    .returning()
    .then(onlyRow);
  await publish(installation, tx, claimOpened, claim);
  return claim;
}
