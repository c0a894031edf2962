import { expect, onTestFinished, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { newDataDir, startServer } from "../../testing/command.ts";
import { startReceiver } from "../../testing/receiver.ts";

/** How soon is in `work-jobs.embedded.test.ts`, under a clock of its own. */
test("a webhook that a killed server was sending is sent again after the restart", async () => {
  const receiver = await startReceiver("hang");
  onTestFinished(receiver.close);
  const env = {
    DATA_DIR: newDataDir(),
    WEBHOOKS_ALLOW_INTERNAL: "true",
  };
  const start = async () => {
    const server = await startServer(env);
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  };
  const first = await start();
  const post = (path, body, cookie = "") =>
    fetch(first.origin + path, {
      method: "POST",
      headers: { "content-type": "application/json", cookie },
      body: JSON.stringify(body),
    });
  await expect.poll(first.output).toContain("token=");
  const setUp = await post("/api/set-up", {
    token: /token=(\S+)/.exec(first.output())[1],
    ...{ businessName: "Marina", firstName: "Layla", email: "owner@example.com", password: "a long phrase" },
  });
  const cookie = setUp.headers.get("set-cookie").split(";")[0];
  const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  await post("/api/webhooks", { url: receiver.url, events: ["order.created"] }, cookie);
  const booked = await post(
    "/api/orders",
    booking({
      pickupDetails: { date: dayFromNow(2), time: "10:00-11:00" },
      deliveryDetails: { date: dayFromNow(4), time: "15:00-16:00" },
    }),
    cookie,
  );
  expect(booked.status).toBe(201);

  await receiver.waitFor(1);
  await first.stop("SIGKILL");
  await start();
  await expect.poll(() => receiver.requests.length, { timeout: 150_000 }).toBe(2);

  const [cut, again] = receiver.requests;
  expect(again).toMatchObject({ body: cut.body, headers: { "webhook-id": cut.headers["webhook-id"] } });
});
