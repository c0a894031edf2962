import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";

test("outside the demo there is no one-click sign-in, whatever the environment says", async () => {
  const { customer } = await createLaundry({ env: { DEMO: "true" } });

  expect((await customer.get("/api/demo")).data).toEqual({ demo: false });
  expect((await customer.post("/api/demo/sign-in", { role: "owner" })).status).toBe(404);
});
