import { expect, onTestFinished, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { callerOf, hamper, newDataDir, startServer } from "../../testing/command.ts";
import { freePort } from "../../testing/postgres-server.ts";
import { startSmtp } from "../../testing/smtp.ts";

test("killing the server between a booking and its message loses neither", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const PORT = String(await freePort());
  const env = { DATA_DIR: newDataDir(), PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, ...smtp.env };
  const key = (await hamper(env, "key", "create")).stdout.trim();
  const first = await startServer(env);

  const { data: order } = await callerOf(first, key)("POST", "/api/orders", booking());
  await first.stop("SIGKILL");
  expect(smtp.mails).toEqual([]);
  const arriving = smtp.nextMail();
  const second = await startServer(env);
  onTestFinished(() => second.stop("SIGKILL"));

  expect((await arriving).subject).toBe(`Booking received: order ${order.ref_no}`);
  expect((await callerOf(second, key)("GET", "/api/orders")).data).toMatchObject([{ id: order.id }]);
});
