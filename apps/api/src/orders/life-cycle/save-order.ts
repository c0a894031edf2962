import { isCorrected } from "@hamper/domain/customers/correction";
import type { Outcome } from "@hamper/domain/orders/circumstances";
import { legKinds } from "@hamper/domain/scheduling/leg-kind";
import { and, eq, gt } from "drizzle-orm";
import { customerWithPhone } from "../../customers/profiles/customer-with-phone.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { placeholdersFor } from "../../platform/database/placeholders.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { wholeRow } from "../../platform/database/whole-row.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { newToken } from "../../platform/secrets/tokens.ts";
import { payerWith } from "../records/belonging.ts";
import { findOrder } from "../records/find-orders.ts";
import { derivedColumns, legRow, type StoredOrder } from "../records/stored-order.ts";
import { legs, orders } from "../records/tables.ts";

const wholeOrder = wholeRow(orders);
const legColumns = placeholdersFor(legs);
const saveLeg = prepared((db) =>
  db
    .insert(legs)
    .values(legColumns)
    .onConflictDoUpdate({ target: [legs.orderId, legs.kind, legs.attempt], set: legColumns }),
);

/** Writes the next version of a locked order. The caller records why, with `recordChange`. */
export async function saveOrder(
  { now }: Installation,
  tx: Database,
  before: StoredOrder,
  { order, endedAttempts }: Outcome,
): Promise<StoredOrder> {
  const { id, partnerId } = before;
  const phone = order.contact.phoneNumber;
  const customerId =
    phone === before.contact.phoneNumber
      ? before.customerId
      : await customerWithPhone(tx, partnerId, phone, now());

  const after = {
    ...before,
    ...order,
    ...derivedColumns({ ...before, ...order }),
    customerId,
    ...payerWith(customerId, before),
    linkToken: isCorrected(before.contact, order.contact) ? newToken() : before.linkToken,
    version: before.version + 1,
    updatedAt: now(),
  };
  // JSON comes back with its keys in the database's order, as `before` has them, so that the two can be compared.
  const { saved } = await tx
    .update(orders)
    .set(changesTo(before, after))
    .where(eq(orders.id, id))
    .returning({ saved: wholeOrder })
    .then(onlyRow);

  // Going back to an earlier attempt means that the later ones never were.
  for (const kind of legKinds.filter((leg) => order[leg].attempt < before[leg].attempt))
    await tx
      .delete(legs)
      .where(and(eq(legs.orderId, id), eq(legs.kind, kind), gt(legs.attempt, order[kind].attempt)));
  const changedLegs = legKinds.filter((kind) => order[kind] !== before[kind]).map((kind) => order[kind]);
  for (const leg of [...endedAttempts, ...changedLegs]) await saveLeg(tx, legRow(before, leg));

  // Only the database knows a new technician's name.
  const reassigned = legKinds.some((kind) => order[kind].technicianId !== before[kind].technicianId);
  return reassigned ? findOrder(tx, partnerId, id) : { ...after, ...saved };
}

function changesTo<Row extends object>(before: Row, after: Row): Partial<Row> {
  const changed = Object.entries(after).filter(([key, value]) => value !== before[key as keyof Row]);
  return Object.fromEntries(changed) as Partial<Row>;
}
