import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { reportSuccess } from "../../identity/service-reports/report-service.ts";
import { dataOf } from "../../testing/client.ts";
import { newDataDir } from "../../testing/command.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { findRisks } from "./find-risks.ts";

const twilio = { TWILIO_ACCOUNT_SID: "AC1", TWILIO_AUTH_TOKEN: "token", TWILIO_SMS_FROM: "Marina" };
const safe = {
  DATA_DIR: newDataDir(),
  ...twilio,
  PUBLIC_URL: "https://laundry.example",
  TRUST_PROXY: "1",
  BACKUP_COPY_TO: "/mnt/second-disk",
};

/** The tests' own PostgreSQL and disk are not under test here. */
const chosen = (risks) => risks.filter((risk) => risk !== "no_fsync" && risk !== "low_disk");
const risksOf = async ({ owner }, headers) =>
  chosen((await dataOf(owner.get("/api/system-status", headers))).risks);

test.each([
  [{}, []],
  [{ BACKUP_COPY_TO: "" }, ["no_backup_copy"]],
  [{ BACKUP_COPY_TO: "", DAILY_BACKUP: "false" }, []],
  [{ PUBLIC_URL: "http://laundry.example" }, ["plain_http"]],
  [{ PUBLIC_URL: "http://localhost:3000" }, []],
  [{ PUBLIC_URL: "" }, ["no_public_url"]],
  [{ TRUST_PROXY: "" }, ["untrusted_proxy"]],
  [{ TWILIO_ACCOUNT_SID: "", TWILIO_AUTH_TOKEN: "", TWILIO_SMS_FROM: "" }, ["no_code_sender"]],
  [{ WEBHOOKS_ALLOW_INTERNAL: "true" }, ["internal_webhooks"]],
])("a safe installation, but for %j, has the risks %j", async (changes, risks) => {
  expect(await risksOf(await createLaundry({ env: { ...safe, ...changes } }))).toEqual(risks);
});

test("switching verification off on a live address is a risk", async () => {
  const laundry = await createLaundry({ env: safe, settings: { verifyPhones: false } });

  expect(await risksOf(laundry)).toEqual(["verification_off"]);
});

test("a proxy that customers come through shows for a day, even to an owner who comes directly", async () => {
  const laundry = await createLaundry({ env: { DATA_DIR: newDataDir(), LOG_LEVEL: "error" } });
  expect(await risksOf(laundry)).toEqual(["no_backup_copy"]);

  await laundry.customer.get("/api/services", { "x-forwarded-for": "203.0.113.7" });
  expect(await risksOf(laundry)).toEqual(["no_backup_copy", "untrusted_proxy"]);

  laundry.clock.advance({ days: 1 });
  expect(await risksOf(laundry)).toEqual(["no_backup_copy"]);
});

test("a backup is overdue two days after the last, or after the laundry opened", async () => {
  const laundry = await createLaundry({ env: safe });
  const after = async (wait) => {
    laundry.clock.advance(wait);
    return risksOf(laundry);
  };

  expect([await after({ days: 2 }), await after({ minutes: 1 })]).toEqual([[], ["stale_backup"]]);
  await reportSuccess(laundry.installation, laundry.id, "backup");
  expect([await after({ days: 2 }), await after({ minutes: 1 })]).toEqual([[], ["stale_backup"]]);
});

test.each([
  [{ freeBytes: 2 ** 30 }, []],
  [{ freeBytes: 2 ** 30 - 1 }, ["low_disk"]],
  [{ stripe: { publishableKey: "pk_live_1", sealedWebhookSecret: "sealed" } }, []],
  [{ stripe: { publishableKey: "pk_test_1", sealedWebhookSecret: "sealed" } }, ["stripe_test_keys"]],
  [{ stripe: { publishableKey: "pk_live_1", sealedWebhookSecret: null } }, ["no_stripe_webhook"]],
])("with %j the risks are %j", async (facts, risks) => {
  const { installation, id } = await createLaundry({ env: safe });

  const found = await findRisks(installation, await partnerById(installation.db, id), {
    freeBytes: null,
    ...facts,
  });

  expect(found.filter((risk) => risk !== "no_fsync")).toEqual(risks);
});
