import { expect, test } from "vitest";
import { hashPassword } from "../../platform/secrets/passwords.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { browserAfter, isSignedIn, visitorTo } from "../../testing/visitor.ts";

const password = "fresh linen";
const passwordHash = await hashPassword(password);

async function withManager(options) {
  const laundry = await createLaundry(options);
  const manager = await laundry.hire("manager", { passwordHash });
  const signIn = (changes, headers) =>
    visitorTo(laundry).post("/api/sign-in", { email: manager.email, password, ...changes }, headers);
  return { laundry, manager, signIn };
}

test("signing in ignores the email's case, and sets a cookie that scripts cannot read", async () => {
  const { manager, signIn } = await withManager({ env: { PUBLIC_URL: "https://laundry.example" } });

  const answer = await signIn({ email: ` ${manager.email.toUpperCase()} ` });

  expect(answer.data).toMatchObject({ id: manager.id, role: "manager" });
  expect(answer.headers["set-cookie"][0].split("; ")).toEqual(
    expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Lax"]),
  );
});

test("a wrong password, an unknown email and an inactive user all get the same answer", async () => {
  const { laundry, signIn } = await withManager();
  const gone = await laundry.hire("manager", { passwordHash, active: false });

  for (const changes of [
    { password: "damp linen" },
    { email: "nobody@example.com" },
    { email: gone.email },
  ]) {
    const answer = await signIn(changes);
    expect(answer).toMatchObject({ status: 401, error: "The email or password is not right" });
    expect(answer.headers["set-cookie"]).toBeUndefined();
  }
  expect((await signIn()).headers["set-cookie"]).toBeDefined();
});

test("ten wrong passwords, from anywhere and all at once, shut an account for fifteen minutes", async () => {
  const { laundry, signIn } = await withManager();
  await signIn();

  const tries = await Promise.all(Array.from({ length: 12 }, () => signIn({ password: "damp linen" })));
  const shut = await signIn();
  laundry.clock.advance({ minutes: 15 });

  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect(shut).toMatchObject({ status: 429, headers: { "retry-after": "900" } });
  expect((await signIn()).status).toBe(200);
});

test("signing out ends that browser's sign-in on the server, and no other", async () => {
  const { laundry, manager, signIn } = await withManager();
  const browser = browserAfter(laundry, await signIn());

  const answer = await browser.post("/api/sign-out");

  expect(answer.headers["set-cookie"][0]).toMatch(/^hamper_sign_in=;/);
  expect([await isSignedIn(browser), await isSignedIn(manager)]).toEqual([false, true]);
});

test("a sign-in lasts thirty days", async () => {
  const { laundry, signIn } = await withManager();
  const browser = browserAfter(laundry, await signIn());

  laundry.clock.advance({ days: 29 });
  expect(await isSignedIn(browser)).toBe(true);
  laundry.clock.advance({ days: 1 });
  expect(await isSignedIn(browser)).toBe(false);
});

test.each([{ "sec-fetch-site": "cross-site" }, { origin: "https://other.example" }])(
  "another site cannot sign anyone in or out, or change an account (%j)",
  async (otherSite) => {
    const { manager, signIn } = await withManager();

    const answers = [
      await signIn({}, otherSite),
      await manager.post("/api/sign-out", undefined, otherSite),
      await manager.patch("/api/account", { firstName: "Changed" }, otherSite),
    ];

    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
    expect((await manager.get("/api/account")).data.firstName).toBe("Manager");
  },
);

test("changing a password needs the old one, and signs out every other browser", async () => {
  const { laundry, manager, signIn } = await withManager();
  const here = browserAfter(laundry, await signIn());
  const change = (currentPassword) =>
    here.post("/api/account/password", { currentPassword, newPassword: "pressed shirts" });

  expect(await change("damp linen")).toMatchObject({ status: 400, field: "currentPassword" });
  const hereNow = browserAfter(laundry, await change(password));

  expect([await isSignedIn(hereNow), await isSignedIn(manager)]).toEqual([true, false]);
  expect((await signIn()).status).toBe(401);
  expect((await signIn({ password: "pressed shirts" })).status).toBe(200);
});

test("users change their own details, but not their own role", async () => {
  const { manager } = await withManager();

  const promoted = await manager.patch("/api/account", { role: "owner" });
  const { data } = await manager.patch("/api/account", { lastName: "Saeed", phone: "058 123 4567" });

  expect(promoted.status).toBe(400);
  expect(data).toMatchObject({
    role: "manager",
    firstName: "Manager",
    lastName: "Saeed",
    phone: "+971581234567",
  });
});
