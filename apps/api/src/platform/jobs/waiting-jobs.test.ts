import { afterAll, expect, test } from "vitest";
import { freshInstallation } from "../../testing/installation.ts";
import { waitingJobs } from "./waiting-jobs.ts";

const { db, queue, config, close } = await freshInstallation();
afterAll(close);

async function waitingIn(tx, name, pageSize) {
  const found = [];
  for await (const job of waitingJobs(tx, pageSize)) if (job.job === name) found.push(job);
  return found;
}

test("a job waits until it is done, even while it runs, however many pages there are", async () => {
  const startAfter = new Date("2020-01-01T10:00:00.123Z");
  await queue.createQueue("wash", { retryLimit: 1, retryDelay: 3600 });
  const take = async (bag) => {
    await queue.send("wash", { bag }, { startAfter });
    return (await queue.fetch("wash"))[0].id;
  };
  await queue.complete("wash", await take("done"));
  await queue.fail("wash", await take("to retry"));
  await take("running");
  await queue.send("wash");
  await queue.send("wash", { bag: "queued" }, { startAfter });

  const found = await db.transaction((tx) => waitingIn(tx, "wash", 2));

  expect(found.map(({ data }) => data.bag).sort()).toEqual(["queued", "running", "to retry"]);
  expect(found).toContainEqual({ job: "wash", data: { bag: "queued" }, startAfter });
});

// The embedded database does nothing else during a transaction.
test.runIf(config.databaseUrl)("jobs are read as of the transaction's own moment", async () => {
  await queue.createQueue("iron");
  const id = await queue.send("iron", { bag: "before" });

  const found = await db.transaction(
    async (tx) => {
      await tx.execute("select 1");
      await queue.deleteJob("iron", id);
      await queue.send("iron", { bag: "after" });
      return waitingIn(tx, "iron");
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

  expect(found).toMatchObject([{ data: { bag: "before" } }]);
});
