import { checkSupplier } from "@hamper/domain/billing/billing-settings";
import type { Service } from "@hamper/domain/catalogue/service";
import { defaultChannels } from "@hamper/domain/messages/channels";
import type { Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import { checkCalendar } from "@hamper/domain/scheduling/check-calendar";
import { eq, sql } from "drizzle-orm";
import { type Database, lockUntilCommit, onlyRow } from "../../platform/database/database.ts";
import { announce } from "../../platform/live/announce.ts";
import { partnerById } from "./partner.ts";
import { partners } from "./tables.ts";

/** Replaces the settings that the patch names, and leaves the rest. */
export async function changeSettings(
  db: Database,
  partnerId: string,
  patch: SettingsPatch,
): Promise<Settings> {
  const messageChannels = patch.messageChannels && { ...defaultChannels, ...patch.messageChannels };
  const changes = JSON.stringify({ ...patch, messageChannels });
  const row = await db
    .update(partners)
    .set({ settings: sql`${partners.settings} || ${changes}::text::jsonb` })
    .where(eq(partners.id, partnerId))
    .returning()
    .then(onlyRow);
  await announce(db, { partnerId, topic: "settings" });
  return row.settings;
}

export function changeCatalogue(
  db: Database,
  partnerId: string,
  edit: (services: Service[]) => Service[],
): Promise<Settings> {
  return editSettings(db, partnerId, ({ services }) => ({ services: edit(services) }));
}

/** Applies an edit to the latest settings, one editor at a time. */
export function editSettings(
  db: Database,
  partnerId: string,
  edit: (settings: Settings) => SettingsPatch,
): Promise<Settings> {
  return db.transaction(async (tx) => {
    await lockSettings(tx, partnerId);
    const { settings } = await partnerById(tx, partnerId);
    const patch = edit(settings);
    checkSupplier(patch, { ...settings, ...patch });
    checkCalendar(settings, { ...settings, ...patch });
    return changeSettings(tx, partnerId, patch);
  });
}

/** One lock serves the settings and the price list, since a service that has prices cannot be deleted. */
export function lockSettings(tx: Database, partnerId: string): Promise<void> {
  return lockUntilCommit(tx, `settings of ${partnerId}`);
}
