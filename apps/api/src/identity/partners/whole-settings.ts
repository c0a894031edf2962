import { mergeChanges, type WithWas } from "@hamper/domain/merging/changes";
import { type Settings, SettingsPatch } from "@hamper/domain/partners/settings";
import {
  mergePriceList,
  type WholeSettings,
  type WholeSettingsPatch,
  type WholeSettingsQuery,
} from "@hamper/domain/partners/whole-settings";
import type { Database } from "../../platform/database/database.ts";
import { editSettings } from "./change-settings.ts";
import { checkPhotoKept } from "./photos.ts";
import { changePriceList, priceListOf } from "./price-list.ts";

type Asking = { caller: { partner: { id: string } }; query: WholeSettingsQuery };

/** The answer of every route that gives the settings. */
export async function wholeSettings(
  db: Database,
  { caller, query }: Asking,
  settings: Settings,
): Promise<WholeSettings> {
  return query.omit ? settings : { ...settings, priceList: await priceListOf(db, caller.partner.id) };
}

/** Saves all of a patch or none, and keeps what others have saved since its `was`. */
export function mergeSettings(
  db: Database,
  partnerId: string,
  { priceList, ...patch }: WithWas<WholeSettingsPatch>,
): Promise<Settings> {
  return db.transaction(async (tx) => {
    if (priceList)
      await changePriceList(tx, partnerId, (saved) => mergePriceList(saved, { priceList, was: patch.was }));
    const saved = await editSettings(tx, partnerId, (settings) =>
      mergeChanges(SettingsPatch, settings, patch),
    );
    if (patch.photoId && saved.photoId) await checkPhotoKept(tx, partnerId, saved.photoId);
    return saved;
  });
}
