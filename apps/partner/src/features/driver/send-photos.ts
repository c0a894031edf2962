import { api, isRefusal } from "../../api.ts";
import { readLogbook, type WaitingPhoto, writeLogbook } from "./logbook.ts";
import { discardPhoto, readPhoto } from "./photo-store.ts";

let sending = false;

/** Tries once each photo whose tap has been answered. One that fails waits for the next call, and holds up no other. */
export async function sendPhotos(technicianId: string): Promise<void> {
  if (sending) return;
  sending = true;
  const tried = new Set<string>();
  try {
    for (;;) {
      const { taps, waitingPhotos } = await readLogbook(technicianId);
      const photo = waitingPhotos.find(
        ({ tapId }) => !tried.has(tapId) && !taps.some(({ id }) => id === tapId),
      );
      if (!photo) return;
      tried.add(photo.tapId);
      await sendPhoto(technicianId, photo).catch(() => undefined);
    }
  } finally {
    sending = false;
  }
}

async function sendPhoto(technicianId: string, { tapId }: WaitingPhoto): Promise<void> {
  const jpeg = await readPhoto(tapId);
  const lost = !jpeg || !(await upload(tapId, jpeg));
  await writeLogbook(technicianId, ({ waitingPhotos, lostPhotos }) => ({
    waitingPhotos: waitingPhotos.filter((photo) => photo.tapId !== tapId),
    // Another tab may have sent it meanwhile, and then it is no longer waiting.
    lostPhotos: [...lostPhotos, ...waitingPhotos.filter((photo) => lost && photo.tapId === tapId)],
  }));
  await discardPhoto(tapId);
}

/** False if the server will never take these bytes. It throws where another try may succeed. */
async function upload(tapId: string, jpeg: ArrayBuffer): Promise<boolean> {
  const file = new Blob([jpeg], { type: "image/jpeg" });
  try {
    await api("PUT /api/taps/:id/photo", {
      params: { id: tapId },
      file,
      signal: AbortSignal.timeout(60_000),
    });
  } catch (error) {
    if (isRefusal(error, "invalid", "too_large")) return false;
    // The tap itself was turned away, which the technician has been told.
    if (!isRefusal(error, "not_found")) throw error;
  }
  return true;
}
