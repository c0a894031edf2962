import { expectTypeOf } from "vitest";
import type { Page } from "../answer.ts";
import type { OrderView } from "../orders/order-view.ts";
import type { Client } from "./client.ts";
import type { Route } from "./route.ts";
import { urlOf } from "./url-of.ts";

// The type checker runs these. Each mistake stands beside the call that is right.
declare const api: Client;
const params = { id: "" };

expectTypeOf(api("GET /api/orders/:id", { params })).resolves.toEqualTypeOf<OrderView>();
// @ts-expect-error: no such path
api("GET /api/order/:id", { params });
// @ts-expect-error: no such method
api("DELETE /api/orders/:id", { params });
// @ts-expect-error: the id is missing
api("GET /api/orders/:id");
// @ts-expect-error: the wrong parameter
api("GET /api/orders/:id", { params: { token: "" } });

expectTypeOf(api("GET /api/orders", { query: { limit: 5 } })).resolves.toEqualTypeOf<Page<OrderView>>();
// @ts-expect-error: no such filter
api("GET /api/orders", { query: { colour: "red" } });

api("POST /api/orders/:id/actions", { params, body: { action: "accept" } });
// @ts-expect-error: no such action
api("POST /api/orders/:id/actions", { params, body: { action: "fold" } });
// @ts-expect-error: the body is missing
api("POST /api/orders/:id/actions", { params });

urlOf("GET /api/reports/cash-up.csv", { query: { date: "2027-01-11" } });
// @ts-expect-error: the date is missing
urlOf("GET /api/reports/cash-up.csv");
// @ts-expect-error: a file is reached by its address
api("GET /api/reports/cash-up.csv", { query: { date: "2027-01-11" } });

const reference = { section: "Orders", id: "", summary: "" } as const;
({ access: "orders", scope: "orders:read", reference, file: "" }) satisfies Route;
// @ts-expect-error: keys are let in, so it needs a scope
({ access: "orders", reference, file: "" }) satisfies Route;
// @ts-expect-error: so does a public route, if only to say that it has none
({ access: "public", file: "" }) satisfies Route;
