import { success } from "@hamper/domain/answer";
import type { Action } from "@hamper/domain/orders/action";
import type { BookedOrder, ChangedOrder } from "@hamper/domain/orders/order-view";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import type { Caller } from "../../identity/access/caller.ts";
import type { Api } from "../../platform/http/api.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderBatches, orderColumns } from "../records/export-orders.ts";
import { findOrder } from "../records/find-orders.ts";
import { countOrders, listOrders } from "../records/list-orders.ts";
import { orderHistory } from "../records/order-history.ts";
import { orderView } from "../records/order-view.ts";
import type { StoredOrder } from "../records/stored-order.ts";
import { withinChannel } from "../records/within-channel.ts";
import { bookOrder } from "./book-order.ts";
import { type ActedOrder, changeOrder } from "./change-order.ts";
import { orderBookedUnder } from "./idempotency.ts";

export function orderRoutes(api: Api, installation: Installation): void {
  const { db, config, now } = installation;
  const changedView = ({ partner }: Caller, order: ActedOrder): ChangedOrder => ({
    ...success(orderView(config, partner, order)),
    eventId: order.moveId,
  });
  // Whoever types a number must not learn that its owner has booked.
  const bookedView = ({ partner }: Caller, order: StoredOrder): BookedOrder => {
    const view = orderView(config, partner, order);
    return { ...view, refNo: view.ref_no, flags: view.flags.filter((flag) => flag !== "possible_duplicate") };
  };

  api.handle("POST /api/orders", async ({ caller, body, headers }) => {
    const sender = { idempotencyKey: headers["idempotency-key"], userAgent: headers["user-agent"] };
    const { order, alreadyBooked } = await bookOrder(installation, caller, body, sender);
    return { ...bookedView(caller, order), alreadyBooked };
  });

  api.handle("GET /api/orders/booked", async ({ caller, headers }) => {
    const order = await orderBookedUnder(db, caller, headers["idempotency-key"]);
    return order ? bookedView(caller, order) : null;
  });

  api.handle("GET /api/orders", async ({ caller, query }) => {
    const { page, nextCursor } = await listOrders(db, caller.partner.id, withinChannel(caller, query));
    return {
      ...success(page.map((order) => orderView(config, caller.partner, order))),
      nextCursor: nextCursor ?? null,
    };
  });

  api.handle("GET /api/orders/counts", ({ caller, query }) =>
    countOrders(db, caller.partner.id, withinChannel(caller, query)),
  );

  api.handle("GET /api/orders/export.csv", ({ caller, query }, reply) =>
    sendCsv(
      reply,
      `orders-${dubaiDate(now())}.csv`,
      orderColumns,
      orderBatches(installation, caller.partner, withinChannel(caller, query)),
    ),
  );

  api.handle("GET /api/orders/:id", async ({ caller, params }) =>
    orderView(config, caller.partner, await findOrder(db, caller.partner.id, params.id)),
  );

  api.handle("PUT /api/orders/:id", async ({ caller, params, body: { status, notes: note, ...options } }) => {
    const action: Action = status ? { action: "set_status", status, note } : { action: "note", note };
    return changedView(caller, await changeOrder(installation, caller, params.id, action, options));
  });

  api.handle("POST /api/orders/:id/actions", async ({ caller, params, body }) =>
    changedView(caller, await changeOrder(installation, caller, params.id, body, { version: body.version })),
  );

  api.handle("GET /api/orders/:id/history", ({ caller, params }) => orderHistory(db, caller, params.id));
}
