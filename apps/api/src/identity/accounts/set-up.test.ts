import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { browserAfter, tokenOf, visitorTo } from "../../testing/visitor.ts";
import { addPartner } from "../partners/add-partner.ts";
import { setUpLink } from "./set-up.ts";

async function newPartner() {
  const laundry = await createLaundry();
  const { id } = await addPartner(laundry.installation, `new-${randomUUID().slice(0, 8)}`, "Unnamed");
  const link = () => setUpLink(laundry.installation, id);
  const token = tokenOf(await link());
  const setUp = (changes) =>
    visitorTo(laundry).post("/api/set-up", {
      token,
      businessName: "Palm Laundry",
      firstName: "Noura",
      email: `${randomUUID()}@example.com`,
      password: "fresh linen",
      ...changes,
    });
  return { laundry, link, token, setUp };
}

test("the set-up link makes the first owner and signs them in, however often it was opened", async () => {
  const { laundry, link, token, setUp } = await newPartner();

  const opened = await visitorTo(laundry).get(`/api/set-up?token=${token}`);
  const owner = browserAfter(laundry, await setUp());

  expect(opened.data).toEqual({ businessName: "Unnamed" });
  expect((await owner.get("/api/account")).data.partner.name).toBe("Palm Laundry");
  expect((await owner.get("/api/users")).data).toMatchObject([{ role: "owner", primaryContact: true }]);
  expect(await link()).toBeNull();
});

test("of two people setting up at once, even by different links, one becomes the owner", async () => {
  const { link, setUp } = await newPartner();
  const token = tokenOf(await link());

  const answers = await Promise.all([setUp(), setUp({ token })]);

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 404]);
});

test("a mistake does not use the link up", async () => {
  const { laundry, setUp } = await newPartner();

  expect(await setUp({ password: "short" })).toMatchObject({ status: 400, field: "password" });
  expect(await setUp({ email: laundry.owner.email.toUpperCase() })).toMatchObject({
    status: 409,
    field: "email",
  });
  expect((await setUp()).status).toBe(201);
});

test("the link lasts seven days", async () => {
  const { laundry, setUp } = await newPartner();

  laundry.clock.advance({ days: 7 });

  expect(await setUp()).toMatchObject({ status: 404, code: "link_expired" });
});
