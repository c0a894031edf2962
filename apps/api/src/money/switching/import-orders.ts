import { randomUUID } from "node:crypto";
import { type RowOutcome, refusedRow } from "@hamper/domain/importing/outcome";
import { referenceOf } from "@hamper/domain/orders/order";
import { carryOver } from "@hamper/domain/switching/carry-over";
import { orderColumns } from "@hamper/domain/switching/import/columns";
import { describeCarried } from "@hamper/domain/switching/import/describe";
import { orderIdentifier } from "@hamper/domain/switching/import/identify";
import { moneyColumns } from "@hamper/domain/switching/import/read-money";
import { readTicket, whyGone } from "@hamper/domain/switching/import/read-ticket";
import { gatherTickets, type Ticket } from "@hamper/domain/switching/import/tickets";
import type { OldOrder } from "@hamper/domain/switching/old-order";
import { ticketKey } from "@hamper/domain/switching/ticket";
import { m } from "@hamper/messages";
import { and, eq, inArray, or } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import type { ImportKind } from "../../identity/importing/import-kind.ts";
import type { StoredOrder } from "../../orders/records/stored-order.ts";
import { orders } from "../../orders/records/tables.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { fingerprint } from "../../platform/secrets/tokens.ts";
import { enterOrder } from "./enter-order.ts";
import { lockEntries } from "./tickets.ts";

/** On the embedded database, every request waits for the batch in hand. */
const batchSizes = { preview: 100, saving: 5 };

type Listed = { rows: Ticket; old: OldOrder; requestKey: string; text: string };
type Known = Pick<StoredOrder, "number" | "contact" | "carryKey" | "requestKey">;

/** Adds the orders that are not there yet. It never changes one that is, since the shop may have moved it on. */
export function orderImport(
  installation: Installation,
  caller: Caller,
): ImportKind<{ importId: string | null }> {
  const { db, now } = installation;
  const {
    id: partnerId,
    settings: { services },
  } = caller.partner;

  return {
    ...orderColumns(),
    async run(table, { preview, inBatches }): Promise<{ outcomes: RowOutcome[]; importId: string | null }> {
      const { tickets, totalsRows } = gatherTickets(table.rows);
      const [money, identify, importId] = [
        moneyColumns(table.keys, tickets),
        orderIdentifier(),
        randomUUID(),
      ];
      const outcomes = totalsRows.map(
        ({ line }): RowOutcome => ({ line, outcome: "skipped", text: m.switch_skipped_totals() }),
      );

      function read(rows: Ticket): Listed[] {
        try {
          const reason = whyGone(rows);
          if (reason) {
            outcomes.push({ line: rows[0].line, outcome: "skipped", text: reason });
            return [];
          }
          const old = readTicket(rows, money, services);
          const text = describeCarried(carryOver(old, { services, now: now() }), old.paidFils);
          return [{ rows, old, text, requestKey: fingerprint(`import ${identify(old, rows)}`) }];
        } catch (error) {
          outcomes.push(...rows.map(({ line }) => refusedRow(line, error)));
          return [];
        }
      }

      async function take(tx: Database, batch: Listed[]): Promise<void> {
        if (!preview) await lockEntries(tx, partnerId);
        const known = await knownAmong(tx, partnerId, batch);
        for (const listed of batch) {
          const result = outcomeOf(listed, known);
          if (result.outcome === "added" && !preview)
            await enterOrder(installation, tx, caller, listed.old, {
              requestKey: listed.requestKey,
              importId,
            });
          // An order counts once, at its first row. A refusal names every row, so that all can be downloaded and mended.
          const rows = result.outcome === "refused" ? listed.rows : listed.rows.slice(0, 1);
          outcomes.push(...rows.map(({ line }) => ({ line, ...result })));
        }
      }

      for await (const few of inBatches(tickets, batchSizes[preview ? "preview" : "saving"])) {
        const batch = few.flatMap(read);
        await (preview ? take(db, batch) : db.transaction((tx) => take(tx, batch)));
      }
      const hasAdded = !preview && outcomes.some(({ outcome }) => outcome === "added");
      return { outcomes, importId: hasAdded ? importId : null };
    },
  };
}

function knownAmong(db: Database, partnerId: string, batch: Listed[]): Promise<Known[]> {
  const { number, contact, carryKey, requestKey } = orders;
  const tickets = batch.flatMap(({ old }) => (old.ticket ? ticketKey(old.ticket) : []));
  const rows = batch.map((listed) => listed.requestKey);
  return db
    .select({ number, contact, carryKey, requestKey })
    .from(orders)
    .where(and(eq(orders.partnerId, partnerId), or(inArray(carryKey, tickets), inArray(requestKey, rows))));
}

function outcomeOf({ old, requestKey, text }: Listed, known: Known[]): Omit<RowOutcome, "line"> {
  const { ticket, customerDetails } = old;
  const order = known.find(
    (one) => one.requestKey === requestKey || (ticket && one.carryKey === ticketKey(ticket)),
  );
  if (!order) return { outcome: "added", text };
  const reference = referenceOf(order.number);
  return ticket && order.contact.phoneNumber !== customerDetails.phoneNumber
    ? { outcome: "refused", text: m.switch_ticket_of_another({ ticket, reference }) }
    : { outcome: "present", text: m.switch_row_present({ reference }) };
}
