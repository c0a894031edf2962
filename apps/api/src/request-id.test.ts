import { expect, test, vi } from "vitest";
import { createLaundry } from "./testing/laundry.ts";

const json = { "content-type": "application/json" };

test("every kind of answer has a request id of its own, which a caller cannot choose", async () => {
  const { integrator, customer } = await createLaundry();
  const change = () => integrator.patch("/api/settings", { stopsPerHour: 4 }, { "idempotency-key": "a" });

  const answers = [
    await integrator.get("/api/settings", { "request-id": "mine" }),
    await change(),
    await change(),
    await integrator.get("/api/orders/export.csv"),
    await customer.call("OPTIONS", "/api/orders", undefined, {
      origin: "https://shop.example",
      "access-control-request-method": "POST",
    }),
    await customer.get("/api/settings"),
    await integrator.get("/api/nothing"),
    await integrator.get("/api/orders/%E0%A4%A"),
    await integrator.post("/api/orders", "{", json),
    await integrator.post("/api/orders", JSON.stringify("x".repeat(70_000)), json),
    await integrator.post("/api/orders", "a", { "content-type": "text/plain" }),
  ];

  expect(answers.map(({ status }) => status)).toEqual([
    200, 200, 200, 200, 204, 401, 404, 400, 400, 413, 415,
  ]);
  const ids = answers.map(({ headers }) => headers["request-id"]);
  expect(ids).toEqual(answers.map(() => expect.stringMatching(/^[\da-f-]{36}$/)));
  expect(new Set(ids).size).toBe(answers.length);
});

test("a stream has one too", async () => {
  const { app, owner } = await createLaundry();

  const answer = await app.inject({ url: "/api/live", headers: owner.headers, payloadAsStream: true });
  answer.stream().destroy();

  expect(answer.headers).toMatchObject({
    "content-type": expect.stringContaining("event-stream"),
    "request-id": expect.any(String),
  });
});

test("another site's script may read it, and the log has the same one", async () => {
  const { app, customer } = await createLaundry();
  const child = vi.spyOn(app.log, "child");

  const { headers } = await customer.get("/api/services", { origin: "https://shop.example" });

  expect(headers["access-control-expose-headers"]).toContain("request-id");
  expect(child.mock.calls.map(([bindings]) => bindings)).toContainEqual({ reqId: headers["request-id"] });
});
