import { routes } from "@hamper/domain/routes/routes";
import { eq } from "drizzle-orm";
import Fastify from "fastify";
import { expect, test } from "vitest";
import { buildApp } from "../../app.ts";
import { orders } from "../../orders/records/tables.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { serveDeclaredRoutes } from "./api.ts";

/** Every route answers with nothing, unless `handlers` has another handler for it, or null for none. */
function appWith(handlers, { demo = false } = {}) {
  const app = Fastify();
  serveDeclaredRoutes(app, { demo });
  for (const name of Object.keys(routes))
    if (handlers[name] !== null) app.handle(name, handlers[name] ?? (() => {}));
  return app;
}

test("the server will not start while a declared route has no handler", async () => {
  await expect(appWith({ "GET /api/orders/:id": null }).ready()).rejects.toThrow(
    "GET /api/orders/:id has no handler",
  );
});

test("only the demo needs a handler for its own sign-in", async () => {
  const handlers = { "POST /api/demo/sign-in": null };

  await expect(appWith(handlers).ready()).resolves.toBeDefined();
  await expect(appWith(handlers, { demo: true }).ready()).rejects.toThrow("has no handler");
});

test("a route under /api must be declared, and a page need not", () => {
  const app = appWith({});

  expect(() => app.get("/api/secrets", () => "")).toThrow("GET /api/secrets is not declared");
  expect(() => app.get("/about", () => "")).not.toThrow();
});

test("an answer leaves without what its schema does not list", async () => {
  const app = appWith({ "GET /api/users": () => [{ firstName: "Noor", passwordHash: "secret" }] });

  expect((await app.inject("/api/users")).json()).toEqual({ success: true, data: [{ firstName: "Noor" }] });
});

test("a stored value that today's rules would refuse is still answered, to the office and the customer", async () => {
  const laundry = await createLaundry();
  const { id, address, order_link } = await laundry.book();
  const old = { ...address, street: "Long road ".repeat(200), type: "houseboat" };
  await laundry.installation.db.update(orders).set({ address: old }).where(eq(orders.id, id));
  // The laundry's own app holds answers to today's rules.
  const app = buildApp(laundry.installation);

  for (const url of [`/api/orders/${id}`, `/api/order-links/${order_link.split("/").at(-1)}`]) {
    const answer = await app.inject({ url, headers: laundry.owner.headers });
    expect(answer.json().data.address).toEqual(old);
  }
});
