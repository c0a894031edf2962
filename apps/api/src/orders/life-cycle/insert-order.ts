import type { EventDetails } from "@hamper/domain/orders/history";
import type { Order } from "@hamper/domain/orders/order";
import { customerWithPhone } from "../../customers/profiles/customer-with-phone.ts";
import type { Caller } from "../../identity/access/caller.ts";
import { firstBranchId } from "../../identity/partners/first-branch.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { insertRows } from "../../platform/database/insert-rows.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { newToken } from "../../platform/secrets/tokens.ts";
import { payerWith } from "../records/belonging.ts";
import { derivedColumns, legRow, type OrderRow, type StoredOrder } from "../records/stored-order.ts";
import { legs, orders } from "../records/tables.ts";
import { takePlaces } from "../scheduling/take-places.ts";
import { recordChange } from "./record-change.ts";

type Options = {
  /** Where the customer has been found and locked already. */
  customerId?: string;
  override?: boolean;
  columns?: Partial<OrderRow>;
  details?: EventDetails;
  /** For an order that was carried over: when the shop received it. */
  receivedAt?: Date;
};

/** Saves a new order with its customer, its places in the diary and its first history row. */
export async function insertOrder(
  installation: Installation,
  tx: Database,
  caller: Caller,
  order: Order,
  { override = false, columns, details, receivedAt, ...known }: Options = {},
): Promise<StoredOrder> {
  const { partner, actor, channel = null } = caller;
  const now = installation.now();
  const customerId =
    known.customerId ?? (await customerWithPhone(tx, partner.id, order.contact.phoneNumber, now));
  const placed = await takePlaces(tx, partner, order, { now, override });

  const row = await insertRows(tx, orders, [
    {
      ...placed,
      ...derivedColumns({ ...placed, ...columns }),
      ...columns,
      partnerId: partner.id,
      branchId: firstBranchId(partner),
      customerId,
      ...payerWith(customerId),
      apiKeyId: actor.kind === "api_key" && !receivedAt ? actor.id : null,
      channelId: channel?.id,
      linkToken: newToken(),
      version: 1,
      createdAt: receivedAt ?? now,
      updatedAt: now,
    },
  ]).then(onlyRow);
  await insertRows(tx, legs, [legRow(row, placed.pickup), legRow(row, placed.delivery)]);

  const saved = { ...placed, ...row, channel, technicianNames: { pickup: null, delivery: null } };
  await recordChange(installation, tx, {
    caller,
    event: receivedAt ? "carry_over" : "book",
    at: now,
    before: null,
    after: saved,
    details,
  });
  return saved;
}
