import type { Stop } from "@hamper/domain/stops/stop";
import type { TapAction } from "@hamper/domain/stops/tap";
import { randomId } from "@hamper/ui/random-id";
import { useQueryClient } from "@tanstack/react-query";
import { useAccount } from "../../account/queries.ts";
import { writeLogbook } from "./logbook.ts";
import { discardPhoto, storePhoto } from "./photo-store.ts";

/** Under "orders", so that the office's changes bring it on too. */
export const synchroniseKey = ["orders", "stops"];

/** Records an action at a stop. It resolves once the phone has saved it, without waiting for the server. */
export function useTap({
  orderId,
  leg,
  attempt,
  reference,
}: Stop): (action: TapAction, jpeg?: ArrayBuffer) => Promise<void> {
  const queryClient = useQueryClient();
  const technicianId = useAccount().id;
  return async (action, jpeg) => {
    const tap = { id: randomId(), orderId, leg, attempt, reference, deed: action, tappedAt: Date.now() };
    if (jpeg) void storePhoto(tap.id, jpeg);
    await writeLogbook(technicianId, ({ taps, waitingPhotos }) => ({
      taps: [...taps, tap],
      waitingPhotos: jpeg ? [...waitingPhotos, { tapId: tap.id, reference }] : waitingPhotos,
    })).catch((error) => {
      void discardPhoto(tap.id);
      throw error;
    });
    void queryClient.invalidateQueries({ queryKey: synchroniseKey });
  };
}
