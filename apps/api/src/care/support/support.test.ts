import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const request = { subject: "The printer", details: "Tags come out blank" };

test("a coordinator's ticket is answered and resolved by a colleague", async () => {
  const laundry = await createLaundry();
  const coordinator = await laundry.hire("coordinator");
  const { id } = await dataOf(coordinator.post("/api/support-tickets", request));

  await laundry.owner.post(`/api/support-tickets/${id}/replies`, { text: "New ribbon", status: "resolved" });
  await laundry.owner.post(`/api/support-tickets/${id}/replies`, { status: "resolved" });

  expect((await coordinator.get(`/api/support-tickets/${id}`)).data).toMatchObject({
    ...request,
    raisedBy: "Coordinator",
    status: "resolved",
    replies: [{ author: "Owner", text: "New ribbon", status: "resolved" }],
  });
  expect((await coordinator.get("/api/support-tickets/counts")).data).toEqual({ open: 0, total: 1 });
  expect((await laundry.owner.get("/api/notifications")).data).toMatchObject([{ kind: "support_ticket" }]);
  expect((await coordinator.get("/api/notifications")).data).toMatchObject([{ kind: "support_reply" }]);
});

test("a ticket needs a subject, and stays within its laundry", async () => {
  const { owner } = await createLaundry();
  const rival = (await createLaundry()).owner;
  expect(await owner.post("/api/support-tickets", { details: "Help" })).toMatchObject({
    status: 400,
    field: "subject",
  });

  const { id } = await dataOf(owner.post("/api/support-tickets", request));

  expect((await rival.get("/api/support-tickets")).data).toEqual([]);
  expect((await rival.post(`/api/support-tickets/${id}/replies`, { status: "resolved" })).status).toBe(404);
  expect((await owner.get("/api/support-tickets")).data).toMatchObject([{ status: "open" }]);
});
