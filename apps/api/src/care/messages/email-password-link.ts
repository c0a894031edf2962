import { getLocale } from "@hamper/messages/runtime";
import type { PasswordLink } from "../../identity/accounts/personal-links.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { seal } from "../../platform/secrets/seal.ts";
import { type Draft, queueMessages } from "./queue-messages.ts";

/** Emails an invitation or a reset, if the transaction commits. A newcomer has no language yet but the inviter's. */
export async function emailPasswordLink(
  installation: Installation,
  tx: Database,
  { person: { id: personId, partnerId, locale }, purpose, url }: PasswordLink,
): Promise<void> {
  const draft: Draft = { partnerId, personId, kind: purpose, channel: "email", status: "queued" };
  await queueMessages(installation, tx, [draft], {
    sealedUrl: seal(installation.secret, url),
    locale: purpose === "invitation" ? getLocale() : locale,
  });
}
