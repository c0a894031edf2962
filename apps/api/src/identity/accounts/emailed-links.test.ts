import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { createMessagingLaundry } from "../../testing/messaging.ts";
import { tokenOf, visitorTo } from "../../testing/visitor.ts";

const forget = (laundry, email) => visitorTo(laundry).post("/api/forgot-password", { email });

test("an invitation is emailed, with the link that the inviter can copy", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const invitation = { firstName: "Sara", email: `${randomUUID()}@example.com`, role: "manager" };

  const { link } = await dataOf(laundry.owner.post("/api/users", invitation));
  await sendAll();

  expect(link.emailed).toBe(true);
  expect(smtp.mails).toMatchObject([{ text: expect.stringContaining(link.url) }]);
});

test("only a user who has joined is emailed a reset, three times an hour, and the answer gives nothing away", async () => {
  const { laundry, smtp, sendAll } = await createMessagingLaundry();
  const manager = await laundry.hire("manager");
  const invited = await laundry.hire("manager", { passwordHash: null });
  const inactive = await laundry.hire("manager", { active: false });

  const statuses = [];
  for (const { email } of [{ email: "nobody@example.com" }, invited, inactive, ...Array(4).fill(manager)]) {
    statuses.push((await forget(laundry, email)).status);
  }
  await sendAll();

  expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429]);
  expect(smtp.mails).toHaveLength(3);
  const token = tokenOf(/https:\S+token=[\w-]+/.exec(smtp.mails[0].text)[0]);
  const reset = await visitorTo(laundry).post("/api/access-link/password", {
    token,
    password: "fresh linen",
  });
  expect(reset.data.id).toBe(manager.id);
});

test("with no mail server, someone who forgot their password is told whom to ask", async () => {
  const laundry = await createLaundry();

  expect((await forget(laundry, laundry.owner.email)).error).toContain("ask an owner or a manager");
});
