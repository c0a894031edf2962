import { eq } from "drizzle-orm";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { people } from "../../identity/people/tables.ts";
import { announce } from "../../platform/live/announce.ts";
import { heartbeatMs, openLiveStream } from "../../platform/live/live-stream.ts";
import { listen } from "../../server.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { openScreen } from "../../testing/screen.ts";

afterEach(() => vi.useRealTimers());

async function serve(laundry) {
  await listen(laundry.app, laundry.installation);
  onTestFinished(() => laundry.app.close());
  return laundry;
}

test("the office hears which order changed and where it is listed, and a technician only the topic", async () => {
  const laundry = await serve(await createLaundry());
  const office = await openScreen(laundry, laundry.owner);
  const technician = await openScreen(laundry, await laundry.hire("technician"));

  const order = await laundry.book();

  const [, change] = /^data: orders (.*)$/m.exec(await office.until("}\n\n"));
  expect(JSON.parse(change)).toEqual({
    orderId: order.id,
    listings: {
      after: {
        stage: "new",
        customerId: expect.any(String),
        receivedOn: "2027-01-11",
        repeats: false,
        practice: false,
        pickup: { day: "2027-01-12", status: "pending", technicianId: null, finishedOn: null },
        delivery: { day: "2027-01-14", status: "pending", technicianId: null, finishedOn: null },
      },
    },
  });
  expect(await technician.until("data: orders\n\n")).toContain("data: orders\n\n");
  expect(await technician.until("data: orders")).not.toContain(order.id);
  expect(office.response.headers.get("content-type")).toBe("text/event-stream");
  expect(office.response.headers.get("content-encoding")).toBeNull();
});

test("a screen hears nothing of another laundry, or of a change that was rolled back", async () => {
  const ours = await serve(await createLaundry());
  const { db } = ours.installation;
  const screen = await openScreen(ours, ours.owner);

  await (await createLaundry()).book();
  const undone = db.transaction(async (tx) => {
    await announce(tx, { partnerId: ours.id, topic: "undone" });
    tx.rollback();
  });
  await expect(undone).rejects.toThrow();
  await announce(db, { partnerId: ours.id, topic: "last" });

  expect(await screen.until("last")).toBe(":\n\ndata: last\n\n");
});

test.each([
  ["signing out", (_laundry, person) => person.post("/api/sign-out")],
  [
    "deactivation",
    (laundry, { id }) =>
      laundry.installation.db.update(people).set({ active: false }).where(eq(people.id, id)),
  ],
])("%s ends the stream before it says any more", async (_how, leave) => {
  const laundry = await serve(await createLaundry());
  const coordinator = await laundry.hire("coordinator");
  const screen = await openScreen(laundry, coordinator);

  await leave(laundry, coordinator);
  await laundry.book();

  expect(await screen.until()).toBe(":\n\n");
});

test("an open screen does not keep the server from stopping", async () => {
  const laundry = await createLaundry();
  await listen(laundry.app, laundry.installation);
  const screen = await openScreen(laundry, laundry.owner);

  await laundry.app.close();

  expect(await screen.until()).toBe(":\n\n");
});

test("only someone who is signed in may listen", async () => {
  const { customer, integrator } = await createLaundry();

  expect((await customer.get("/api/live")).status).toBe(401);
  expect((await integrator.get("/api/live")).status).toBe(403);
});

test("a burst is one write, and a quiet stream has a heartbeat until its sign-in ends", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let signedIn = true;
  const stream = openLiveStream(async () => signedIn);
  const heard = stream.body.toArray();

  await Promise.all(["orders", "chat", "orders", "orders"].map(stream.tell));
  await vi.advanceTimersByTimeAsync(heartbeatMs);
  signedIn = false;
  await vi.advanceTimersByTimeAsync(heartbeatMs);

  expect((await heard).join("")).toBe(":\n\ndata: orders\n\ndata: chat\n\n:\n\n");
});
