import { keptPhotos } from "@hamper/domain/partners/photo";
import { pictureTypeOf } from "@hamper/domain/partners/picture";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { and, desc, eq, inArray } from "drizzle-orm";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { nothingHere } from "../../platform/http/api.ts";
import { announce } from "../../platform/live/announce.ts";
import { lockSettings } from "./change-settings.ts";
import { partnerById } from "./partner.ts";
import { photos } from "./tables.ts";

/** Stores a photo, which the home page shows only once the settings name it, and lets go of the oldest spare one. */
export function addPhoto(db: Database, partnerId: string, image: Buffer): Promise<string> {
  const mediaType = pictureTypeOf(image);
  return db.transaction(async (tx) => {
    const inUse = await lockPhotoInUse(tx, partnerId);
    const { id } = onlyRow(
      await tx.insert(photos).values({ partnerId, mediaType, image }).returning({ id: photos.id }),
    );
    const spare = (await photoIdsOf(tx, partnerId)).filter((other) => other !== inUse);
    await tx.delete(photos).where(inArray(photos.id, spare.slice(keptPhotos)));
    await announce(tx, { partnerId, topic: "settings" });
    return id;
  });
}

export function deletePhoto(db: Database, partnerId: string, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const inUse = await lockPhotoInUse(tx, partnerId);
    const [deleted] = await tx
      .delete(photos)
      .where(and(eq(photos.partnerId, partnerId), eq(photos.id, id)))
      .returning({ id: photos.id });
    if (!deleted) throw nothingHere();
    if (deleted.id === inUse) throw new Refusal("conflict", m.home_photo_in_use());
    await announce(tx, { partnerId, topic: "settings" });
  });
}

/** Newest first. */
export async function photoIdsOf(db: Database, partnerId: string): Promise<string[]> {
  const rows = await db
    .select({ id: photos.id })
    .from(photos)
    .where(eq(photos.partnerId, partnerId))
    .orderBy(desc(photos.number));
  return rows.map(({ id }) => id);
}

export async function checkPhotoKept(db: Database, partnerId: string, id: string): Promise<void> {
  if (!(await photoIdsOf(db, partnerId)).includes(id))
    throw new Refusal("invalid", m.home_photo_gone(), "photoId");
}

async function lockPhotoInUse(tx: Database, partnerId: string): Promise<string | null> {
  await lockSettings(tx, partnerId);
  return (await partnerById(tx, partnerId)).settings.photoId;
}
