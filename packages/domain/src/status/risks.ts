import { m } from "@hamper/messages";

/** What can be unsafe about an installation, gravest first. */
export const risks = [
  "full_disk",
  "low_disk",
  "stale_backup",
  "no_fsync",
  "no_backup_copy",
  "plain_http",
  "no_public_url",
  "untrusted_proxy",
  "stripe_test_keys",
  "no_stripe_webhook",
  "unreadable_webhook_secret",
  "verification_off",
  "no_code_sender",
  "internal_webhooks",
] as const;
export type Risk = (typeof risks)[number];

export const riskWords: Record<Risk, { title: () => string; mend: () => string }> = {
  full_disk: { title: m.status_risk_full_disk, mend: m.status_mend_full_disk },
  low_disk: { title: m.status_risk_low_disk, mend: m.status_mend_low_disk },
  stale_backup: { title: m.status_risk_stale_backup, mend: m.status_mend_stale_backup },
  no_fsync: { title: m.status_risk_no_fsync, mend: m.status_mend_no_fsync },
  no_backup_copy: { title: m.status_risk_no_backup_copy, mend: m.status_mend_no_backup_copy },
  plain_http: { title: m.status_risk_plain_http, mend: m.status_mend_plain_http },
  no_public_url: { title: m.status_risk_no_public_url, mend: m.status_mend_no_public_url },
  untrusted_proxy: { title: m.status_risk_untrusted_proxy, mend: m.status_mend_untrusted_proxy },
  stripe_test_keys: { title: m.status_risk_stripe_test_keys, mend: m.status_mend_stripe_test_keys },
  no_stripe_webhook: { title: m.status_risk_no_stripe_webhook, mend: m.status_mend_no_stripe_webhook },
  unreadable_webhook_secret: { title: m.hooks_risk_unreadable, mend: m.hooks_mend_unreadable },
  verification_off: { title: m.status_risk_verification_off, mend: m.status_mend_verification_off },
  no_code_sender: { title: m.status_risk_no_code_sender, mend: m.status_mend_no_code_sender },
  internal_webhooks: { title: m.status_risk_internal_webhooks, mend: m.status_mend_internal_webhooks },
};
