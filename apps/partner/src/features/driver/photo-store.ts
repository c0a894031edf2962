import { del, get, set } from "idb-keyval";

// Photos are bytes, each under a key of its own. Safari can refuse a Blob or lose its content, and then refuses
// every write of the record that holds it.
const keyOf = (tapId: string): string => `photo/${tapId}`;

/** In place of a tap's id, for the photo in the dialog that is open. */
export function dialogPhotoId(technicianId: string): string {
  return `dialog/${technicianId}`;
}

/** What the phone has not stored. It can still be sent while this page stays open. */
const inMemory = new Map<string, ArrayBuffer>();

/** The photo can be read at once. This never fails. */
export async function storePhoto(tapId: string, jpeg: ArrayBuffer): Promise<void> {
  inMemory.set(tapId, jpeg);
  await set(keyOf(tapId), jpeg).then(
    () => inMemory.delete(tapId),
    () => undefined,
  );
}

/** Undefined if the photo is gone. It throws if the phone cannot say just now. */
export async function readPhoto(tapId: string): Promise<ArrayBuffer | undefined> {
  return inMemory.get(tapId) ?? get<ArrayBuffer>(keyOf(tapId));
}

export async function discardPhoto(tapId: string): Promise<void> {
  inMemory.delete(tapId);
  await del(keyOf(tapId)).catch(() => undefined);
}

/** Gives up a photo's room on a full phone, keeping it in memory. */
export async function unstorePhoto(tapId: string): Promise<void> {
  const jpeg = await readPhoto(tapId).catch(() => undefined);
  if (!jpeg) return;
  await discardPhoto(tapId);
  inMemory.set(tapId, jpeg);
}
