import { isLive } from "@hamper/domain/cards/stripe-keys";
import { type Risk, risks } from "@hamper/domain/status/risks";
import { dayMs } from "@hamper/domain/time/dubai-time";
import { eq, sql } from "drizzle-orm";
import type { Partner } from "../../identity/partners/partner.ts";
import { partners } from "../../identity/partners/tables.ts";
import type { stripeAccounts } from "../../money/cards/tables.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { floorBytes } from "../../platform/database/free-space.ts";
import { rowsOf } from "../../platform/database/rows-of.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { canSign } from "../webhooks/signing-secret.ts";
import { webhooks } from "../webhooks/tables.ts";

/** Time enough to act before the embedded database stops writing. */
const lowBytes = 8 * floorBytes;

type Facts = {
  freeBytes: number | null;
  lastBackupAt: string | null;
  stripe: typeof stripeAccounts.$inferSelect | undefined;
  untrustedProxy: boolean;
};

/** Whatever about this installation is unsafe for this laundry. */
export async function findRisks(
  { db, config, now, secret, embedded }: Installation,
  { id, settings }: Partner,
  { freeBytes, lastBackupAt, stripe, untrustedProxy }: Facts,
): Promise<Risk[]> {
  // Nothing in the demo is worth keeping.
  if (config.demo) return [];
  const { createdAt } = await db.select().from(partners).where(eq(partners.id, id)).then(onlyRow);
  const hooks = await db.select().from(webhooks).where(eq(webhooks.partnerId, id));
  const isFull = embedded && !(await embedded.hasRoom());
  const live = !config.trial;
  const found: Record<Risk, unknown> = {
    full_disk: isFull,
    low_disk: !isFull && freeBytes !== null && freeBytes < lowBytes,
    stale_backup:
      config.dailyBackup && now().getTime() - new Date(lastBackupAt ?? createdAt).getTime() > 2 * dayMs,
    no_fsync: config.databaseUrl && !(await forcesCommitsToDisk(db)),
    no_backup_copy: config.dailyBackup && !config.backupCopy,
    plain_http: live && /^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])(:|$))/.test(config.origin),
    no_public_url: !live && (config.smtp || config.twilio),
    untrusted_proxy: untrustedProxy,
    stripe_test_keys: live && stripe && !isLive(stripe.publishableKey),
    no_stripe_webhook: live && stripe && !stripe.sealedWebhookSecret,
    unreadable_webhook_secret: hooks.some((hook) => hook.enabled && !canSign(secret, hook)),
    verification_off: live && config.twilio && !settings.verifyPhones,
    no_code_sender: live && !config.twilio,
    internal_webhooks: config.webhooksAllowInternal && (await db.$count(partners)) > 1,
  };
  return risks.filter((risk) => found[risk]);
}

async function forcesCommitsToDisk(db: Database): Promise<boolean> {
  const off = await rowsOf(
    db,
    sql`select from unnest(array['fsync', 'synchronous_commit']) name where current_setting(name) = 'off'`,
  );
  return off.length === 0;
}
