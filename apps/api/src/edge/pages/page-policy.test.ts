import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { pagePolicy } from "./page-policy.ts";

const policyOf = async ({ customer }, path = "/v2/iframe") =>
  (await customer.get(path)).headers["content-security-policy"];

test("a partner's list of sites limits who frames its widget, and no other partner's", async () => {
  const ours = await createLaundry({ settings: { allowedSites: ["Example.com/book", "*.example.ae"] } });
  const theirs = await createLaundry();

  expect(await policyOf(ours)).toMatch(
    /; frame-ancestors 'self' https:\/\/example.com https:\/\/\*.example.ae$/,
  );
  expect(await policyOf(ours, "/book")).toContain("frame-ancestors 'none'");
  expect(await policyOf(theirs)).not.toContain("frame-ancestors");
});

test("a list with something that is not a site changes nothing", async () => {
  const laundry = await createLaundry({ settings: { allowedSites: ["example.com"] } });

  const answer = await laundry.owner.patch("/api/settings", { allowedSites: ["example.ae", "a.com; b.com"] });

  expect(answer).toMatchObject({ status: 400, field: "allowedSites.1" });
  expect(await policyOf(laundry)).toMatch(/'self' https:\/\/example.com$/);
});

test("pages may show the configured map's tiles", async () => {
  const laundry = await createLaundry({
    env: { MAP_TILE_URL: "https://{s}.tiles.example.com/{z}/{x}/{y}.png" },
  });

  expect(await policyOf(laundry)).toContain("img-src 'self' data: blob: https://*.tiles.example.com;");
  expect((await laundry.customer.get("/api/map")).data.url).toBe(
    "https://{s}.tiles.example.com/{z}/{x}/{y}.png",
  );
});

test("a frame that names an unknown partner says so, on any site", async () => {
  const { app } = await createLaundry();

  const { statusCode, headers, body } = await app.inject("/v2/iframe?partner=nobody");

  expect(statusCode).toBe(404);
  expect(body).toContain("Online booking is not available here");
  expect(headers["x-frame-options"]).toBeUndefined();
  expect(headers["content-security-policy"]).not.toContain("frame-ancestors");
});

test("Stripe's Link is let into a page with the card form, and into no other", () => {
  const naming = (policy) =>
    policy
      .split("; ")
      .filter((directive) => directive.includes("https://*.link.com"))
      .map((directive) => directive.split(" ")[0]);

  expect(naming(pagePolicy(null, undefined, { cards: true }))).toEqual([
    "img-src",
    "frame-src",
    "connect-src",
  ]);
  expect(naming(pagePolicy(null))).toEqual([]);
});
