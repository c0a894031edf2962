import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { jobs } from "../../jobs.ts";
import { workJobs } from "../../platform/jobs/work-jobs.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { laundryWithWebhook } from "../../testing/webhooks.ts";
import { deliverWebhook } from "./deliver-webhook.ts";
import { tidyDeliveries } from "./tidy-deliveries.ts";

const resultsOf = ({ attempts }) => attempts.map(({ result }) => result);

test("the queue retries a receiver that fails at first, and the standardwebhooks package verifies both attempts", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const laundry = await laundryWithWebhook({ on, answers: [500], at: new Date().toISOString() });
  const order = await laundry.book();

  await workJobs(laundry.installation, laundry.app.log, jobs);
  await laundry.receiver.waitFor(2);

  const verifier = new Webhook(laundry.webhook.secret);
  const [first, second] = laundry.receiver.requests;
  for (const { body, headers } of [first, second]) {
    expect(verifier.verify(body, headers)).toMatchObject({
      type: "order.created",
      data: { order_id: order.id },
    });
  }
  expect(second.headers["webhook-id"]).toBe(first.headers["webhook-id"]);
  expect(() => verifier.verify(second.body.replace("new", "ready"), second.headers)).toThrow();
});

test("a receiver that hangs holds up no other laundry's events", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const stuck = await laundryWithWebhook({ on, answers: Array(12).fill("hang") });
  const other = await laundryWithWebhook({ on });
  for (let count = 0; count < 12; count++) await stuck.book({}, stuck.integrator);
  await other.book();

  await workJobs(stuck.installation, stuck.app.log, jobs);
  await other.receiver.waitFor(1);

  expect(stuck.receiver.requests.length).toBeLessThan(5);
});

test("a redirect is a failure, Retry-After is honoured, and a job that runs twice sends once", async () => {
  const laundry = await laundryWithWebhook({
    answers: [[307, { location: "/moved", "retry-after": "600" }]],
  });
  await laundry.book();

  const [job] = await laundry.work();
  await deliverWebhook.run(laundry.installation, job.data);
  expect(await laundry.log()).toMatchObject([
    { status: "pending", nextAttemptAt: "2027-01-11T04:10:00.000Z" },
  ]);
  expect((await laundry.state()).failingSince).toBe("2027-01-11T04:00:00.000Z");

  await laundry.work();
  expect((await laundry.log()).map(resultsOf)).toEqual([[307, 200]]);
  expect(laundry.receiver.requests.map(({ path }) => path)).toEqual(["/hamper", "/hamper"]);
  expect((await laundry.state()).failingSince).toBeNull();
});

test("three days of failures switch a webhook off; once it is on again, what failed can be replayed", async () => {
  const laundry = await laundryWithWebhook({ answers: Array(10).fill(503) });
  await laundry.book();
  while ((await laundry.work()).length > 0) {
    const [{ nextAttemptAt }] = await laundry.log();
    if (nextAttemptAt) laundry.clock.set(nextAttemptAt);
  }
  expect(laundry.receiver.requests).toHaveLength(10);
  expect(await laundry.log()).toMatchObject([{ status: "failed" }]);
  expect((await laundry.state()).enabled).toBe(false);
  expect((await laundry.owner.post(`${laundry.path}/replay`)).status).toBe(409);

  await laundry.owner.patch(laundry.path, { enabled: true });
  expect((await laundry.owner.post(`${laundry.path}/replay`)).data).toEqual({ queued: 1 });
  await laundry.work();

  expect(await laundry.log()).toMatchObject([{ status: "delivered" }]);
});

test("410 Gone unsubscribes at once", async () => {
  const laundry = await laundryWithWebhook({ answers: [410], events: ["order.created", "order.updated"] });
  await laundry.act(await laundry.book(), "accept");

  await laundry.work();
  await laundry.book();

  expect(laundry.receiver.requests).toHaveLength(1);
  expect((await laundry.log()).map(({ status }) => status)).toEqual(["failed", "failed"]);
});

test("a replay sends the same event again, and ends its retries if it arrives", async () => {
  const laundry = await laundryWithWebhook({ answers: [500] });
  await laundry.book();
  await laundry.work();
  const [{ id }] = await laundry.log();

  const replayed = await laundry.owner.post(`${laundry.path}/deliveries/${id}/replay`);
  await laundry.work();

  expect(replayed.data.status).toBe("delivered");
  const [first, ...later] = laundry.receiver.requests;
  expect(later).toMatchObject([{ body: first.body, headers: { "webhook-id": id } }]);
});

test("a delivery whose job was lost is queued again, and the log forgets it after 30 days", async () => {
  const laundry = await laundryWithWebhook();
  const { queue } = laundry.installation;
  await laundry.book();
  const [job] = await queue.findJobs(deliverWebhook.name, {
    data: { deliveryId: (await laundry.log())[0].id },
  });
  await queue.deleteJob(deliverWebhook.name, job.id);

  laundry.clock.advance({ hours: 2 });
  await tidyDeliveries.run(laundry.installation);
  await laundry.work();
  expect(await laundry.log()).toMatchObject([{ status: "delivered" }]);

  laundry.clock.advance({ days: 30 });
  await tidyDeliveries.run(laundry.installation);
  expect(await laundry.log()).toEqual([]);
});
