import { Refusal } from "@hamper/domain/refusal";
import type { RunSheetChoice, RunSheets } from "@hamper/domain/run-sheets/run-sheet";
import { runSheetOf, stopsOfSheet } from "@hamper/domain/run-sheets/run-sheet-of";
import { workingDayAt } from "@hamper/domain/scheduling/opening-hours";
import { m } from "@hamper/messages";
import type { Partner } from "../../identity/partners/partner.ts";
import { payingByCard } from "../../money/cards/find-cards.ts";
import { ordersWithIds } from "../../orders/records/find-orders.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { loadDay } from "../planner/load-day.ts";

/** A sheet for each technician who has stops that day, or for the one who is named. */
export async function readRunSheets(
  installation: Installation,
  partner: Partner,
  choice: RunSheetChoice,
): Promise<RunSheets> {
  const { db } = installation;
  const now = installation.now();
  const today = workingDayAt(partner.settings, now);
  const { date = today, technician } = choice;
  if (date < today) throw new Refusal("invalid", m.sheet_past(), "date");

  const { day } = await loadDay(db, partner, date, now);
  const crew = day.crew.filter(
    ({ technicianId }) => !technician || technicianId === technician.toLowerCase(),
  );
  if (technician && crew.length === 0) throw new Refusal("not_found", m.sheet_no_technician());

  const ids = crew.flatMap(({ technicianId }) =>
    stopsOfSheet(day, technicianId).map(({ orderId }) => orderId),
  );
  const orders = await ordersWithIds(db, partner.id, ids);
  const facts = {
    day,
    now,
    orders: new Map(orders.map((order) => [order.id, order])),
    byCard: await payingByCard(db, ids),
  };
  return {
    date,
    madeAt: now.toISOString(),
    sheets: crew
      .map((member) => runSheetOf(facts, member))
      .filter(({ stops, waiting }) => stops.length + waiting.length > 0),
    unassigned: stopsOfSheet(day, null).length,
  };
}
