import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../../testing/command.ts";
import { pagesOf } from "../../../testing/invoices.ts";
import { laundryOnDisk } from "../../../testing/on-disk.ts";

test("the built command has all that a PDF needs, and its idle thread does not keep it from stopping", async () => {
  const laundry = await laundryOnDisk();
  await laundry.act(await laundry.book({}, laundry.owner), { action: "set_status", status: "delivered" });
  await laundry.close();
  const server = await startServer(laundry.env);
  onTestFinished(() => server.stop("SIGKILL"));

  const response = await fetch(`${server.origin}/api/invoices/RCT-000001.pdf`, {
    headers: laundry.integrator.headers,
  });

  expect((await pagesOf(await response.arrayBuffer()))[0]).toContain("Receipt إيصال");
  expect(await server.stop()).toBe(0);
});
