import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const otherSite = { origin: "https://other.example", "sec-fetch-site": "cross-site" };

test("any site may call the public booking routes, and none may send cookies", async () => {
  const { customer } = await createLaundry();
  const asking = {
    ...otherSite,
    "access-control-request-method": "POST",
    "access-control-request-headers": "content-type,idempotency-key",
  };

  const answers = [
    await customer.call("OPTIONS", "/api/orders", undefined, asking),
    await customer.get("/api/services", otherSite),
    await customer.post("/api/orders", booking(), otherSite),
    await customer.post("/api/orders", {}, otherSite),
  ];

  expect(answers.map(({ status }) => status)).toEqual([204, 200, 201, 400]);
  for (const { headers } of answers) {
    expect(headers["access-control-allow-origin"]).toBe("*");
    expect(headers["access-control-allow-credentials"]).toBeUndefined();
  }
});

test("a dashboard cookie is worth nothing from another site", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();

  for (const from of [otherSite, { origin: otherSite.origin }, { "sec-fetch-site": "same-site" }]) {
    const answer = await laundry.owner.put(`/api/orders/${order.id}`, { status: "cancelled" }, from);
    expect(answer.status).toBe(403);
    expect(answer.headers["access-control-allow-origin"]).toBeUndefined();
  }
  const booked = await laundry.owner.post(`/api/orders?partner=${laundry.slug}`, booking(), otherSite);

  expect(booked.data.source).toBe("online");
  expect((await laundry.read(order)).status).toBe("new");
});

test("only the iframe route may be framed", async () => {
  const laundry = await createLaundry();
  const { order_link } = await laundry.book();

  const { headers } = await laundry.customer.get("/v2/iframe");
  expect(headers["content-security-policy"]).not.toContain("frame-ancestors");
  expect(headers["x-frame-options"]).toBeUndefined();

  for (const path of [
    "/",
    "/v2",
    "/book",
    "/partner",
    "/partner/users",
    order_link,
    "/nothing",
    "/healthz",
  ]) {
    const { headers } = await laundry.customer.get(path);
    expect(headers["content-security-policy"], path).toContain("frame-ancestors 'none'");
  }
});

test("a laundry's own words cannot break out of the page", async () => {
  const { customer } = await createLaundry({ settings: { name: "</script><script>alert(1)//$&" } });

  const { text } = await customer.get("/v2/iframe");

  const storefront = /id="storefront">(.*?)<\/script>/.exec(text)[1];
  expect(JSON.parse(storefront).name).toBe("</script><script>alert(1)//$&");
});
