import type { Stop } from "@hamper/domain/stops/stop";
import type { TapAction } from "@hamper/domain/stops/tap";
import { randomId } from "@hamper/ui/random-id";
import { writeLogbook } from "./logbook.ts";
import { discardPhoto, storePhoto } from "./photo-store.ts";

/** Saves an action at a stop on the phone, to be sent. It fails only if the tap itself cannot be saved. */
export async function logTap(
  technicianId: string,
  { orderId, leg, attempt, reference }: Stop,
  action: TapAction,
  jpeg?: ArrayBuffer,
): Promise<void> {
  const tap = { id: randomId(), orderId, leg, attempt, reference, deed: action, tappedAt: Date.now() };
  if (jpeg) void storePhoto(tap.id, jpeg);
  await writeLogbook(technicianId, ({ taps, waitingPhotos }) => ({
    taps: [...taps, tap],
    waitingPhotos: jpeg ? [...waitingPhotos, { tapId: tap.id, reference }] : waitingPhotos,
  })).catch((error) => {
    void discardPhoto(tap.id);
    throw error;
  });
}
