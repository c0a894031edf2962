import { pageSchema, success, successSchema } from "@hamper/domain/answer";
import { Action } from "@hamper/domain/orders/action";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { HistoryEntry } from "@hamper/domain/orders/history";
import {
  OrderCounts,
  OrderFilter,
  OrderQuery,
  OrderUpdate,
  Version,
} from "@hamper/domain/orders/order-query";
import { BookedOrder, OrderView } from "@hamper/domain/orders/order-view";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import * as v from "valibot";
import { type Api, IdempotencyHeaders, IdParams } from "../../platform/http/api.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { orderBatches, orderColumns } from "../records/export-orders.ts";
import { findOrder } from "../records/find-orders.ts";
import { countOrders, listOrders } from "../records/list-orders.ts";
import { orderHistory } from "../records/order-history.ts";
import { orderView } from "../records/order-view.ts";
import { bookOrder } from "./book-order.ts";
import { changeOrder } from "./change-order.ts";

const VersionedAction = v.intersect([Action, v.object({ version: v.optional(Version) })]);

export function orderRoutes(api: Api, installation: Installation): void {
  const { db, config, now } = installation;
  const office = { access: "orders" } as const;
  const oneOrder = { params: IdParams, response: { 200: successSchema(OrderView) } };

  api.post(
    "/api/orders",
    {
      config: { access: "public" },
      schema: {
        headers: IdempotencyHeaders,
        body: BookingRequest,
        response: { 201: successSchema(BookedOrder) },
      },
    },
    async ({ caller, body, headers }, reply) => {
      const order = orderView(
        config,
        await bookOrder(installation, caller, body, headers["idempotency-key"]),
      );
      reply.code(201);
      return success({ ...order, refNo: order.ref_no });
    },
  );

  api.get(
    "/api/orders",
    { config: office, schema: { querystring: OrderQuery, response: { 200: pageSchema(OrderView) } } },
    async ({ caller, query }) => {
      const { page, nextCursor } = await listOrders(db, caller.partner.id, query);
      return {
        ...success(page.map((order) => orderView(config, order))),
        nextCursor: nextCursor?.toString() ?? null,
      };
    },
  );

  api.get(
    "/api/orders/counts",
    { config: office, schema: { querystring: OrderFilter, response: { 200: successSchema(OrderCounts) } } },
    async ({ caller, query }) => success(await countOrders(db, caller.partner.id, query)),
  );

  api.get(
    "/api/orders/export.csv",
    { config: office, schema: { querystring: OrderFilter } },
    ({ caller, query }, reply) =>
      sendCsv(
        reply,
        `orders-${dubaiDate(now())}.csv`,
        orderColumns,
        orderBatches(installation, caller.partner.id, query),
      ),
  );

  api.get("/api/orders/:id", { config: office, schema: oneOrder }, async ({ caller, params }) =>
    success(orderView(config, await findOrder(db, caller.partner.id, params.id))),
  );

  api.put(
    "/api/orders/:id",
    { config: office, schema: { ...oneOrder, body: OrderUpdate } },
    async ({ caller, params, body: { status, notes: note, ...options } }) => {
      const action: Action = status ? { action: "set_status", status, note } : { action: "note", note };
      return success(orderView(config, await changeOrder(installation, caller, params.id, action, options)));
    },
  );

  api.post(
    "/api/orders/:id/actions",
    { config: office, schema: { ...oneOrder, body: VersionedAction } },
    async ({ caller, params, body }) =>
      success(
        orderView(
          config,
          await changeOrder(installation, caller, params.id, body, { version: body.version }),
        ),
      ),
  );

  api.get(
    "/api/orders/:id/history",
    { config: office, schema: { params: IdParams, response: { 200: successSchema(v.array(HistoryEntry)) } } },
    async ({ caller, params }) => success(await orderHistory(db, caller.partner.id, params.id)),
  );
}
