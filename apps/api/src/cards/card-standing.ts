import { type CardPayments, type CardStanding, refundableFils } from "@hamper/domain/cards/card";
import { payableFils } from "@hamper/domain/cards/charging";
import { isHandedOver } from "@hamper/domain/orders/stages";
import { sumOf } from "@hamper/domain/sum-of";
import type { Database } from "../database/database.ts";
import type { StoredOrder } from "../orders/stored-order.ts";
import { wasTried } from "./charge-saved-card.ts";
import { chargesOf } from "./charges.ts";
import { cardOf } from "./find-cards.ts";
import { refundsOf } from "./settle-refunds.ts";
import type { Charge } from "./tables.ts";
import { stripeAccountOf } from "./till.ts";

export async function cardPayments(db: Database, order: StoredOrder): Promise<CardPayments> {
  const card = await cardOf(db, order.id);
  const attempts = (await chargesOf(db, order.id)).filter(({ status }) => status !== "withdrawn");
  const refunds = await refundsOf(
    db,
    attempts.map(({ id }) => id),
  );
  const charges = attempts.map(({ id, kind, status, amountFils, createdAt }) => {
    const own = refunds.filter(({ chargeId }) => chargeId === id);
    return {
      ...{ id, kind, status, amountFils, at: createdAt.toISOString() },
      refundableFils: refundableFils({ status, amountFils }, own),
      refunds: own.map(({ id, amountFils, status, createdAt }) => ({
        id,
        amountFils,
        status,
        at: createdAt.toISOString(),
      })),
    };
  });

  const news = newsOf(order, card !== undefined, attempts);
  const mayPay =
    news !== "will_charge" && news !== "charging" && (await stripeAccountOf(db, order.partnerId));
  return {
    card: card ? { brand: card.brand, last4: card.last4 } : null,
    news,
    payNowFils: mayPay ? payableFils(order) : 0,
    paidFils: sumOf(charges, (charge) => charge.refundableFils),
    charges,
  };
}

export async function cardStanding(db: Database, order: StoredOrder): Promise<CardStanding> {
  const { charges: _, ...standing } = await cardPayments(db, order);
  return standing;
}

function newsOf(order: StoredOrder, hasCard: boolean, attempts: Charge[]): CardStanding["news"] {
  if (order.stage === "cancelled" || (isHandedOver(order.stage) && payableFils(order) === 0)) return null;
  const status = attempts.findLast(({ kind }) => kind === "saved_card")?.status;
  if (status === "open") return "charging";
  if (status === "declined" || status === "authentication") return status;
  return hasCard && !wasTried(attempts) ? "will_charge" : null;
}
