import { type CardPayments, type CardStanding, refundableFils } from "@hamper/domain/cards/card";
import { cardNews, shownStatus } from "@hamper/domain/cards/card-news";
import { payableFils } from "@hamper/domain/cards/charging";
import { isLive } from "@hamper/domain/cards/stripe-keys";
import { sumOf } from "@hamper/domain/sum-of";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { holdsOn } from "./charge-holds.ts";
import { chargesOf, wasTried } from "./charges.ts";
import { cardOf } from "./find-cards.ts";
import { refundsOf } from "./record-refund.ts";
import { stoppageOf, stripeAccountOf } from "./stripe-connection.ts";

export async function cardPayments(
  { db, secret, now }: Installation,
  order: StoredOrder,
): Promise<CardPayments> {
  const account = await stripeAccountOf(db, order.partnerId);
  const stoppage = account ? stoppageOf(secret, account) : null;
  const card = await cardOf(db, order.id);
  const attempts = (await chargesOf(db, order.id)).filter(({ status }) => status !== "withdrawn");
  const refunds = await refundsOf(
    db,
    attempts.map(({ id }) => id),
  );
  const charges = attempts.map((charge) => {
    const { id, kind, amountFils, test, code, createdAt } = charge;
    const own = refunds.filter(({ chargeId }) => chargeId === id);
    return {
      ...{ id, kind, amountFils, test, code, at: createdAt.toISOString() },
      status: shownStatus(charge, account ? stoppage : "disconnected"),
      refundableFils: refundableFils(charge, own),
      refunds: own.map(({ id, amountFils, status, createdAt }) => ({
        id,
        amountFils,
        status,
        at: createdAt.toISOString(),
      })),
    };
  });

  const willTry = card !== undefined && !wasTried(attempts);
  const held = willTry && (await holdsOn(db, order.id, now())).some(({ releasedAt }) => !releasedAt);
  const news = cardNews(order, charges, { willTry, held, stopped: stoppage !== null });
  const mayPay = account && !stoppage && news !== "will_charge" && news !== "held" && news !== "charging";
  return {
    card: card ? { brand: card.brand, last4: card.last4 } : null,
    news,
    payNowFils: mayPay && !order.practice ? payableFils(order) : 0,
    paidFils: sumOf(charges, (charge) => charge.refundableFils),
    testPaidFils: sumOf(charges, (charge) => (charge.test ? charge.refundableFils : 0)),
    testMode: account !== undefined && !isLive(account.publishableKey),
    stoppage,
    charges,
  };
}

export async function cardStanding(installation: Installation, order: StoredOrder): Promise<CardStanding> {
  const { charges: _charges, stoppage: _stoppage, ...standing } = await cardPayments(installation, order);
  return standing;
}
