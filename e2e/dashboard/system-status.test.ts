import { randomUUID } from "node:crypto";
import { recordFailedJob } from "../../apps/api/src/edge/status/failed-jobs.ts";
import { reportFailure, reportSuccess } from "../../apps/api/src/identity/service-reports/report-service.ts";
import { newDataDir } from "../../apps/api/src/testing/command.ts";
import { expect, expectAccessible, phone, test } from "../support/test.ts";

test.use({
  laundryOptions: {
    env: { DATA_DIR: newDataDir(), SMTP_URL: "smtp://127.0.0.1:1", SMTP_FROM: "orders@example.com" },
  },
});

test("an owner is told that email has stopped, reads why, and sees it recover", async ({
  office,
  laundry,
}) => {
  const { installation, id } = laundry;
  await office.goto("/partner/notifications");
  await expect(office.getByText("No notifications yet")).toBeVisible();

  await reportFailure(installation, id, "email", { trouble: "unreachable", code: "421" });
  await office.getByRole("link", { name: "Email: not working" }).click();

  await expect(office.getByRole("heading", { name: "System status" })).toBeVisible();
  await expect(office.getByText("Needs attention: Email.")).toBeVisible();
  const services = office.getByRole("region", { name: "Outside services" });
  await expect(services).toContainText("It could not be reached. (421)");
  await expect(services).toContainText("Not connected: Card payments, SMS");
  await expect(office.getByRole("region", { name: "To make it safer" })).toContainText("Set BACKUP_COPY_TO");
  await expectAccessible(office);

  await reportSuccess(installation, id, "email");
  await expect(office.getByText("Everything is working")).toBeVisible();
  await expect(services).toContainText("Last worked: Today 08:00");
});

test("a manager retries a failed charge on a phone; a coordinator is told, with no link", async ({
  laundry,
  openAs,
}) => {
  const [manager, coordinator] = [await laundry.hire("manager"), await laundry.hire("coordinator")];
  const data = { partnerId: laundry.id, orderId: randomUUID() };
  await recordFailedJob(laundry.installation, laundry.installation.db, {
    id: randomUUID(),
    job: "collect-payment",
    data,
  });

  const newsOn = (page) => page.getByRole("listitem").filter({ hasText: "failed after several tries" });

  const page = await openAs(manager, { viewport: phone });
  await page.goto("/partner/notifications");
  await newsOn(page).getByRole("link").click();
  const jobs = page.getByRole("region", { name: "Background jobs" });
  await expect(jobs).toContainText("1 failed");
  await page.getByRole("button", { name: "Retry: Charging cards" }).click();
  await expect(jobs).toContainText("1 waiting");
  await expect(jobs).not.toContainText("failed");

  const desk = await openAs(coordinator);
  await desk.goto("/partner/notifications");
  await expect(newsOn(desk)).toBeVisible();
  await expect(newsOn(desk).getByRole("link")).toHaveCount(0);
});
