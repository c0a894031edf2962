import { checkTermsShown } from "@hamper/domain/laundry-terms/check-terms-shown";
import { book, maxUnacceptedOrdersPerPhone } from "@hamper/domain/orders/book";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Source } from "@hamper/domain/orders/order";
import { checkPractice } from "@hamper/domain/orders/practice";
import { unacceptedStages } from "@hamper/domain/orders/stages";
import type { Actor } from "@hamper/domain/people/actor";
import { may } from "@hamper/domain/people/roles";
import { Refusal } from "@hamper/domain/refusal";
import { legAddress } from "@hamper/domain/scheduling/leg-address";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { checkZoneKnown } from "@hamper/domain/zones/check-zone-known";
import { zoneOf } from "@hamper/domain/zones/zone-of";
import { m } from "@hamper/messages";
import { and, eq, inArray } from "drizzle-orm";
import { customerWithPhone } from "../../customers/profiles/customer-with-phone.ts";
import { redeemVerification } from "../../customers/verification/tokens.ts";
import type { Caller } from "../../identity/access/caller.ts";
import { checkInBusiness } from "../../identity/accounts/check-in-business.ts";
import { checkAddressServed } from "../../identity/partners/areas.ts";
import { entriesCounted } from "../../identity/partners/price-list.ts";
import { zonedAreas } from "../../identity/partners/zones.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { findOrder } from "../records/find-orders.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { orders } from "../records/tables.ts";
import { AlreadyBooked, checkDuplicate } from "./check-duplicate.ts";
import { checkExternalId } from "./check-external-id.ts";
import { checkPin } from "./check-pin.ts";
import { earlierBooking, requestFingerprints } from "./idempotency.ts";
import { insertOrder } from "./insert-order.ts";
import { originOf } from "./origin-of.ts";

/** What the request's headers add to it. */
type Sender = { idempotencyKey?: string; userAgent?: string };

export async function bookOrder(
  installation: Installation,
  caller: Caller,
  request: BookingRequest,
  sender: Sender,
): Promise<{ order: StoredOrder; alreadyBooked?: true }> {
  try {
    return { order: await saveBooking(installation, caller, request, sender) };
  } catch (error) {
    if (!(error instanceof AlreadyBooked)) throw error;
    return { order: await findOrder(installation.db, caller.partner.id, error.orderId), alreadyBooked: true };
  }
}

function saveBooking(
  installation: Installation,
  caller: Caller,
  request: BookingRequest,
  { idempotencyKey, userAgent }: Sender,
): Promise<StoredOrder> {
  const { partner, actor } = caller;
  checkPractice(request, actor);
  const source = sourceOf(actor);
  const fingerprints = idempotencyKey ? requestFingerprints(actor, idempotencyKey, request) : undefined;

  return installation.db.transaction(async (tx) => {
    const repeated = fingerprints && (await earlierBooking(tx, partner.id, fingerprints));
    if (repeated) return repeated;
    if (request.externalId) await checkExternalId(tx, caller, request.externalId);

    const areas = request.address || request.deliveryAddress ? await zonedAreas(tx, partner) : [];
    if (source === "online") {
      await checkInBusiness(tx, installation.config, partner.id);
      for (const part of ["address", "deliveryAddress"] as const) {
        const address = request[part];
        // A missing one is the office's to ask for.
        if (!address) continue;
        await checkAddressServed(tx, partner, address, part);
        if (areas.length > 0) checkZoneKnown(areas, address, part);
      }
    }
    const now = installation.now();
    const proof =
      source === "online"
        ? await redeemVerification(installation, tx, partner, request)
        : { verified: true, chosenAt: now };
    const [zone, deliveryZone] = legKinds.map((kind) =>
      zoneOf(partner.settings.zones, areas, { area: legAddress(request, kind)?.area }),
    );
    const priceList = await entriesCounted(tx, partner.id, request.items ?? []);
    const booked = book(request, {
      settings: partner.settings,
      source,
      now,
      zone,
      deliveryZone,
      priceList,
      ...proof,
    });
    const asked = await checkPin(tx, partner.id, booked);
    const customerId = await customerWithPhone(tx, partner.id, asked.contact.phoneNumber, now);
    const order =
      source === "online"
        ? await checkDuplicate(tx, partner, asked, { customerId, separate: request.separate, now })
        : asked;
    checkTermsShown(request.expectedTermsVersion, partner.termsVersion);
    const override = source === "office" && request.override;
    const details = { whatsappOptIn: request.whatsappOptIn ?? undefined };
    const saved = await insertOrder(installation, tx, caller, order, {
      customerId,
      override,
      columns: {
        ...fingerprints,
        ...originOf(request, source, userAgent),
        externalId: request.externalId || null,
        termsVersion: partner.termsVersion,
      },
      details,
    });
    if (source === "online") await limitUnaccepted(tx, customerId);
    return saved;
  });
}

function sourceOf(actor: Actor): Source {
  if (actor.kind === "api_key") return "api";
  return actor.kind === "person" && may(actor.role, "orders") ? "office" : "online";
}

async function limitUnaccepted(tx: Database, customerId: string): Promise<void> {
  const unaccepted = and(eq(orders.customerId, customerId), inArray(orders.stage, unacceptedStages));
  if ((await tx.$count(orders, unaccepted)) > maxUnacceptedOrdersPerPhone) {
    const message = m.too_many_unaccepted({ limit: maxUnacceptedOrdersPerPhone });
    throw new Refusal("rate_limited", message, "customerDetails.phoneNumber");
  }
}
