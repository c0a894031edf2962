import { type Stop, stopKey } from "@hamper/domain/stops/stop";
import type { TapAction } from "@hamper/domain/stops/tap";
import { randomId } from "@hamper/ui/random-id";
import { deepEqual } from "@tanstack/react-router";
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
  const storing = jpeg && storePhoto(tap.id, jpeg);
  let isKept = false;
  try {
    await writeLogbook(technicianId, ({ taps, waitingPhotos, news }) => {
      // The second half of a double tap, on a phone too slow to have shown the first.
      isKept = !deepEqual(taps.findLast((other) => stopKey(other) === stopKey(tap))?.deed, action);
      if (!isKept) return {};
      return {
        taps: [...taps, tap],
        news: news.filter((other) => other.orderId !== orderId),
        waitingPhotos: jpeg ? [...waitingPhotos, { tapId: tap.id, reference }] : waitingPhotos,
      };
    });
  } catch (error) {
    isKept = false;
    throw error;
  } finally {
    if (!isKept) void storing?.then(() => discardPhoto(tap.id));
  }
}
