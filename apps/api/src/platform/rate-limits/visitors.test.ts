import { expect, test, vi } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { visitorOf } from "./visitor-of.ts";

test.each([
  ["203.0.113.7", "203.0.113.7"],
  ["203.0.113.7:51234", "203.0.113.7"],
  ["::ffff:203.0.113.7", "203.0.113.7"],
  ["::ffff:cb00:7107", "203.0.113.7"],
  ["::ffff:203.0.113.7:51234", "203.0.113.7"],
  ["[::ffff:203.0.113.7]:51234", "203.0.113.7"],
  ["64:ff9b::203.0.113.7", "203.0.113.7"],
  ["2001:DB8:0:1:aaaa:bbbb:cccc:dddd", "2001:db8:0:1::/64"],
  ["2001:db8:0:1:aaaa:bbbb:cccc:dddd:443", "2001:db8:0:1::/64"],
  ["[2001:db8:0:1::9]", "2001:db8:0:1::/64"],
  ["[2001:db8:0:1::9]:51234", "2001:db8:0:1::/64"],
  ["2001:db8:0:2::9", "2001:db8:0:2::/64"],
  ["fe80::1%eth0", "fe80::/64"],
  ["+971501234567", undefined],
  ["501234567", undefined],
  ["sam@example.com", undefined],
  ["", undefined],
])("%j is the visitor %s", (written, visitor) => {
  expect(visitorOf(written)).toBe(visitor);
});

test.each([
  ["a new port each time", (n) => `203.0.113.41:${50_000 + n}`, "203.0.113.42:50000"],
  ["a new address in one /64 each time", (n) => `2001:db8:41:1::${n + 1}`, "2001:db8:41:2::1"],
])("a visitor with %s has one count, and their neighbour another", async (_, addressAt, neighbour) => {
  const { customer } = await createLaundry({ env: { TRUST_PROXY: "1" } });
  const post = async (address) =>
    (await customer.post("/api/orders", {}, { "x-forwarded-for": address })).status;

  const statuses = [];
  for (let n = 0; n < 61; n++) statuses.push(await post(addressAt(n)));

  expect(statuses).toEqual([...Array(60).fill(400), 429]);
  expect(await post(neighbour)).toBe(400);
});

test.each([
  ["a proxy that is not trusted is logged once", {}, "172.18.0.2", 1],
  ["a trusted proxy is not logged", { TRUST_PROXY: "1" }, "172.18.0.2", 0],
  ["a visitor from outside who claims to be a proxy is not logged", {}, "93.184.216.34", 0],
])("%s", async (_, env, remoteAddress, times) => {
  const { app } = await createLaundry({ env });
  const warn = vi.spyOn(app.log, "warn").mockImplementation(() => {});

  for (const _ of [1, 2]) {
    await app.inject({ url: "/healthz", remoteAddress, headers: { "x-forwarded-for": "203.0.113.7" } });
  }

  expect(warn.mock.calls).toEqual(Array(times).fill([expect.stringContaining("Set TRUST_PROXY")]));
});
