import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { partnerNamed } from "../../identity/partners/partner.ts";
import { reportFailure } from "../../identity/service-reports/report-service.ts";
import { enqueue } from "../../platform/jobs/job.ts";
import { arrangeQueues } from "../../platform/jobs/queues.ts";
import { workJobs } from "../../platform/jobs/work-jobs.ts";
import { dataOf } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { tidyUp } from "../housekeeping/tidy-up.ts";
import { recordFailedJob } from "./failed-jobs.ts";
import { workStatus } from "./work-status.ts";

const patiently = { timeout: 60_000, interval: 200 };
const workOf = async ({ owner }) => (await dataOf(owner.get("/api/system-status"))).work;
const retry = ({ owner }, work) => owner.post(`/api/system-status/work/${work}/retry`);
const newsOf = async (person) =>
  (await dataOf(person.get("/api/notifications"))).map(({ kind, details }) => ({ kind, ...details }));

function failFor({ installation, id: partnerId }, job, id = randomUUID()) {
  return installation.db.transaction((tx) =>
    recordFailedJob(installation, tx, { id, job, data: { partnerId, orderId: id } }),
  );
}

test("a charge that fails for good is shown and notified, and Retry runs it again", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const laundry = await createLaundry({ on });
  const run = vi.fn().mockRejectedValue(new Error("Broken"));
  const job = {
    name: "collect-payment",
    options: { retryLimit: 1, retryDelay: 0, retryBackoff: false },
    run,
  };
  await arrangeQueues(on.queue, [job]);
  await enqueue(on, on.db, job, { partnerId: laundry.id, orderId: "an order" });

  await workJobs(laundry.installation, { warn() {}, error() {} }, [job]);
  await expect
    .poll(() => workOf(laundry), patiently)
    .toEqual([{ work: "payments", waiting: 0, failed: 1, failedAt: "2027-01-11T04:00:00.000Z" }]);
  expect(await newsOf(laundry.owner)).toEqual([{ kind: "work_failed", work: "payments" }]);

  run.mockResolvedValue();
  await retry(laundry, "payments");
  await expect.poll(() => run.mock.calls.length, patiently).toBe(3);
  expect(run.mock.lastCall[1]).toEqual({ partnerId: laundry.id, orderId: "an order" });
  expect(await workOf(laundry)).toEqual([]);
});

test("jobs that name no laundry are the default laundry's, and a scheduled one's failure clears when it succeeds", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const tenant = await createLaundry({ on });
  const host = await partnerNamed(on.db, undefined);
  const hostWork = async () =>
    (await workStatus(on, host)).map(({ work, waiting, failed }) => [work, waiting, failed]);
  await on.queue.send("send-message", { messageId: randomUUID() });
  await on.queue.send("send-message", { messageId: randomUUID(), partnerId: randomUUID() });
  for (const _ of [1, 2])
    await recordFailedJob(on, on.db, { id: randomUUID(), job: "remind-customers", data: null });

  expect((await retry(tenant, "reminders")).data).toEqual({ retried: 0 });
  expect(await workOf(tenant)).toEqual([]);
  expect(await hostWork()).toEqual([
    ["messages", 1, 0],
    ["reminders", 0, 1],
  ]);

  await on.queue.send("remind-customers");
  await workJobs(on, tenant.app.log, [{ name: "remind-customers", cron: "0 0 1 1 *", run: async () => {} }]);
  await expect.poll(hostWork, patiently).toEqual([["messages", 1, 0]]);
});

test("Retry pressed twice at once queues each job once, and only that kind, of that laundry", async () => {
  const [ours, theirs] = [await createLaundry(), await createLaundry()];
  const recordedTwice = randomUUID();
  for (const id of [recordedTwice, recordedTwice, randomUUID()]) await failFor(ours, "collect-payment", id);
  await failFor(ours, "delete-stripe-customer");
  await failFor(theirs, "collect-payment");

  const answers = await Promise.all([retry(ours, "payments"), retry(ours, "payments")]);

  expect(answers.map(({ data }) => data.retried).sort()).toEqual([0, 2]);
  expect(await workOf(ours)).toMatchObject([
    { work: "payments", waiting: 2, failed: 0 },
    { work: "erasure", waiting: 0, failed: 1 },
  ]);
  expect(await workOf(theirs)).toMatchObject([{ work: "payments", waiting: 0, failed: 1 }]);
  expect((await retry(ours, "ironing")).status).toBe(404);
});

test("the office hears once in six hours, never of housekeeping, and not twice of one outage", async () => {
  const laundry = await createLaundry();
  await reportFailure(laundry.installation, laundry.id, "stripe", { trouble: "unreachable" });
  for (const job of ["collect-payment", "send-message", "send-message", "tidy-up"])
    await failFor(laundry, job);
  laundry.clock.advance({ hours: 6 });
  await failFor(laundry, "send-message");

  expect((await newsOf(laundry.owner)).reverse()).toEqual([
    { kind: "service_failed", service: "stripe" },
    { kind: "work_failed", work: "messages" },
    { kind: "work_failed", work: "messages" },
  ]);
});

test("a failed job that nobody retries is forgotten after thirty days", async () => {
  const on = await freshInstallation();
  onTestFinished(on.close);
  const laundry = await createLaundry({ on });
  await failFor(laundry, "collect-payment");
  const afterTidying = async (wait) => {
    laundry.clock.advance(wait);
    await tidyUp.run(laundry.installation);
    return (await workOf(laundry)).length;
  };

  expect([await afterTidying({ days: 30 }), await afterTidying({ minutes: 1 })]).toEqual([1, 0]);
});
