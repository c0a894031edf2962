import { expect, test } from "vitest";
import { hashPassword } from "../../platform/secrets/passwords.ts";
import { createLaundry } from "../../testing/laundry.ts";

const password = "fresh linen";
const passwordHash = await hashPassword(password);

/** A laundry behind a proxy that it was not told of: every browser has the proxy's address. */
async function behindProxy() {
  const laundry = await createLaundry();
  const owner = await laundry.hire("owner", { passwordHash });
  const remoteAddress = `fd00:${laundry.id.slice(0, 4)}:${laundry.id.slice(4, 8)}::1`;

  function browser(cookies = {}) {
    async function call(method, url, payload) {
      const answer = await laundry.app.inject({ method, url, payload, cookies, remoteAddress });
      for (const { name, value } of answer.cookies) cookies[name] = value;
      return answer.statusCode;
    }
    const signIn = (changes) => call("POST", "/api/sign-in", { email: owner.email, password, ...changes });
    return { cookies, call, signIn, signOut: () => call("POST", "/api/sign-out") };
  }
  const getWrong = (times, by = browser()) =>
    Promise.all(Array.from({ length: times }, () => by.signIn({ password: "damp linen" })));
  return { laundry, owner, browser, getWrong };
}

test("a visitor's 50 wrong passwords shut out new browsers, but not one that has signed in before", async () => {
  const { laundry, browser, getWrong } = await behindProxy();
  const colleague = await laundry.hire("manager", { passwordHash });
  const shopPc = browser();
  await shopPc.signIn();
  await shopPc.signOut();
  laundry.clock.advance({ days: 90 });

  await getWrong(50);

  expect(await browser().signIn()).toBe(429);
  expect(await browser().signIn({ email: colleague.email })).toBe(429);
  expect(await shopPc.signIn()).toBe(200);
  expect(await shopPc.signIn({ email: colleague.email })).toBe(200);
});

test("a browser whose sign-in is older than the mark is known too, and stays so once that ends", async () => {
  const { laundry, owner, browser, getWrong } = await behindProxy();
  const [idle, working, leaving] = [1, 2, 3].map(() => browser({ hamper_sign_in: owner.token }));
  await working.call("GET", "/api/account");
  await getWrong(50);

  const whileSignedIn = await idle.signIn();
  await leaving.signOut();

  expect([whileSignedIn, await working.signIn(), await leaving.signIn()]).toEqual([200, 200, 200]);
  expect((await laundry.app.inject({ url: "/api/account", headers: owner.headers })).statusCode).toBe(401);
});

test("a known browser has ten tries of its own, and no more", async () => {
  const { browser, getWrong } = await behindProxy();
  const shopPc = browser();
  await shopPc.signIn();

  const tries = await getWrong(11, shopPc);

  expect(tries.sort()).toEqual([...Array(10).fill(401), 429]);
  expect(await browser().signIn()).toBe(200);
});

test("a colleague's mark, or an altered one, gives no more tries at the owner's password", async () => {
  const { laundry, owner, browser, getWrong } = await behindProxy();
  const colleague = await laundry.hire("manager", { passwordHash });
  const theirs = browser();
  await theirs.signIn({ email: colleague.email });
  const mark = theirs.cookies[`hamper_known_${colleague.id.slice(0, 8)}`];
  const altered = browser({ [`hamper_known_${owner.id.slice(0, 8)}`]: mark.replace(colleague.id, owner.id) });

  await getWrong(10);

  expect([await theirs.signIn(), await altered.signIn()]).toEqual([429, 429]);
  expect(await altered.call("GET", "/api/account")).toBe(401);
});

test("after ten wrong passwords and a reset, the new password works at once, in any browser", async () => {
  const { laundry, owner, browser, getWrong } = await behindProxy();
  const [known, renewed] = [browser(), { password: "crisp white linen" }];
  await known.signIn();
  await Promise.all([getWrong(10), getWrong(10, known)]);
  expect([await browser().signIn(), await known.signIn()]).toEqual([429, 429]);

  const { data: link } = await laundry.owner.post(`/api/users/${owner.id}/link`, {});
  expect(await browser().signIn()).toBe(429);
  const token = new URL(link.url).searchParams.get("token");
  await browser().call("POST", "/api/access-link/password", { token, ...renewed });

  expect([await browser().signIn(renewed), await known.signIn(renewed)]).toEqual([200, 200]);
  expect(await browser().signIn()).toBe(401);
});
