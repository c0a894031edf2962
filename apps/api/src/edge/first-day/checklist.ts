import { isHandedOver, type Stage, stages } from "@hamper/domain/orders/stages";
import { type Checklist, type SetUpStep, setUpSteps } from "@hamper/domain/overview/checklist";
import { and, eq, inArray, not } from "drizzle-orm";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { finishedSteps } from "./tables.ts";

export async function readChecklist(db: Database, partnerId: string): Promise<Checklist> {
  const finished = await db.select().from(finishedSteps).where(eq(finishedSteps.partnerId, partnerId));
  return {
    done: setUpSteps.filter((id) => finished.some(({ step }) => step === id)),
    hasOrders: await hasOrderAt(db, partnerId, [...stages]),
    hasDelivered: await hasOrderAt(db, partnerId, stages.filter(isHandedOver)),
  };
}

export async function tickStep(
  db: Database,
  partnerId: string,
  step: SetUpStep,
  done: boolean,
): Promise<void> {
  const ticked = and(eq(finishedSteps.partnerId, partnerId), eq(finishedSteps.step, step));
  if (done) await db.insert(finishedSteps).values({ partnerId, step }).onConflictDoNothing();
  else await db.delete(finishedSteps).where(ticked);
  await announce(db, { partnerId, topic: "orders" });
}

async function hasOrderAt(db: Database, partnerId: string, wanted: Stage[]): Promise<boolean> {
  const found = await db
    .select({ stage: orders.stage })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), inArray(orders.stage, wanted), not(orders.practice)))
    .limit(1);
  return found.length > 0;
}
