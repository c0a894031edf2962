import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { browserAfter, isSignedIn, tokenOf, visitorTo } from "../../testing/visitor.ts";
import { people } from "../people/tables.ts";

const joined = { passwordHash: "chosen" };

async function createTeam() {
  const laundry = await createLaundry();
  await laundry.installation.db.update(people).set(joined).where(eq(people.id, laundry.owner.id));
  const users = () => dataOf(laundry.owner.get("/api/users"));
  return {
    ...laundry,
    users,
    user: async ({ id }) => (await users()).find((each) => each.id === id),
    invite: (changes, by = laundry.owner) =>
      by.post("/api/users", {
        firstName: "Sara",
        email: `${randomUUID()}@example.com`,
        role: "coordinator",
        ...changes,
      }),
    change: ({ id }, changes, by = laundry.owner) => by.patch(`/api/users/${id}`, changes),
    renew: ({ id }, by = laundry.owner) => by.post(`/api/users/${id}/link`),
    follow: ({ url }) =>
      visitorTo(laundry).post("/api/access-link/password", { token: tokenOf(url), password: "fresh linen" }),
  };
}

test("an invitation carries a role, survives a mail scanner, and works once", async () => {
  const team = await createTeam();
  const sara = await dataOf(team.invite({ phone: "00971581234567" }));

  const opened = await visitorTo(team).get(`/api/access-link?token=${tokenOf(sara.link.url)}`);
  const answers = await Promise.all([team.follow(sara.link), team.follow(sara.link)]);

  expect(sara).toMatchObject({ status: "invited", phone: "+971581234567", link: { emailed: false } });
  expect(opened.data).toMatchObject({ purpose: "invitation", businessName: "Marina Laundry" });
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  const browser = browserAfter(
    team,
    answers.find(({ success }) => success),
  );
  expect((await browser.get("/api/orders")).status).toBe(200);
  expect((await browser.get("/api/users")).status).toBe(403);
  expect((await team.user(sara)).status).toBe("active");
});

test("an invitation lasts seven days, and a new one replaces the last", async () => {
  const team = await createTeam();
  const sara = await dataOf(team.invite());
  team.clock.advance({ days: 7 });

  expect((await team.follow(sara.link)).code).toBe("link_expired");
  expect((await team.user(sara)).status).toBe("invitation_expired");
  const second = await dataOf(team.renew(sara));
  const third = await dataOf(team.renew(sara));
  expect([(await team.follow(second)).status, (await team.follow(third)).status]).toEqual([404, 200]);
});

test("an email has one account, whatever its case", async () => {
  const team = await createTeam();
  const manager = await team.hire("manager");
  const email = team.owner.email.toUpperCase();

  expect(await team.invite({ email })).toMatchObject({ status: 409, field: "email" });
  expect(await team.change(manager, { email })).toMatchObject({ status: 409, field: "email" });
  expect(await team.users()).toHaveLength(2);
});

test("a reset link changes nothing until it is used, and then signs out everywhere else", async () => {
  const team = await createTeam();
  const manager = await team.hire("manager", joined);

  const link = await dataOf(team.renew(manager));
  expect(link).toMatchObject({ purpose: "reset", expiresAt: "2027-01-12T04:00:00.000Z" });
  expect(await isSignedIn(manager)).toBe(true);
  await dataOf(team.follow(link));

  expect(await isSignedIn(manager)).toBe(false);
  expect(
    (await visitorTo(team).post("/api/sign-in", { email: manager.email, password: "fresh linen" })).status,
  ).toBe(200);
});

test("nobody invites, edits or resets a role above their own", async () => {
  const team = await createTeam();
  const manager = await team.hire("manager", joined);
  const before = await team.users();

  const answers = [
    await team.invite({ role: "owner" }, manager),
    await team.change(manager, { role: "owner" }, manager),
    await team.change(team.owner, { email: "mine@example.com" }, manager),
    await team.renew(team.owner, manager),
  ];

  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  expect(await team.users()).toEqual(before);
  expect((await team.invite({ role: "manager" }, manager)).status).toBe(201);
});

test("a link that a manager made does not open the account once it is an owner's", async () => {
  const team = await createTeam();
  const sara = await dataOf(team.invite({}, await team.hire("manager", joined)));

  await dataOf(team.change(sara, { role: "owner" }));

  expect((await team.follow(sara.link)).code).toBe("link_expired");
});

test("the last owner stays, even with another invited", async () => {
  const team = await createTeam();
  await dataOf(team.invite({ role: "owner" }));

  for (const changes of [{ active: false }, { role: "manager" }]) {
    expect((await team.change(team.owner, changes)).status).toBe(409);
  }
  expect(await team.user(team.owner)).toMatchObject({ role: "owner", status: "active" });
});

test("two owners who deactivate each other at once leave one", async () => {
  const team = await createTeam();
  const other = await team.hire("owner", joined);

  await Promise.all([
    team.change(other, { active: false }),
    team.change(team.owner, { active: false }, other),
  ]);

  expect([await isSignedIn(other), await isSignedIn(team.owner)].sort()).toEqual([false, true]);
});

test("deactivation ends a user's sign-ins and links for good, and the owner is the primary contact again", async () => {
  const team = await createTeam();
  const manager = await team.hire("manager", joined);
  const primaryContacts = async () =>
    (await team.users()).filter((each) => each.primaryContact).map(({ id }) => id);
  const sara = await dataOf(team.invite({}, manager));
  await dataOf(team.change(manager, { primaryContact: true }));
  expect(await primaryContacts()).toEqual([manager.id]);

  await dataOf(team.change(manager, { active: false }));
  expect((await team.renew(manager)).status).toBe(409);
  await dataOf(team.change(manager, { active: true }));

  expect(await isSignedIn(manager)).toBe(false);
  expect((await team.follow(sara.link)).code).toBe("link_expired");
  expect(await primaryContacts()).toEqual([team.owner.id]);
});

test("another laundry's people are out of reach", async () => {
  const [ours, theirs] = [await createTeam(), await createTeam()];
  const technician = await ours.hire("technician");

  const answers = [
    await theirs.change(ours.owner, { active: false }),
    await theirs.renew(ours.owner),
    await theirs.owner.patch(`/api/technicians/${technician.id}`, { active: false }),
    await theirs.owner.post(`/api/technicians/${technician.id}/link`),
  ];

  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
  expect([await isSignedIn(ours.owner), await isSignedIn(technician)]).toEqual([true, true]);
});
