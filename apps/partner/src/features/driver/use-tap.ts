import type { Stop } from "@hamper/domain/stops/stop";
import type { Deed } from "@hamper/domain/stops/tap";
import { useQueryClient } from "@tanstack/react-query";
import { useAccount } from "../account/queries.ts";
import { writeLogbook } from "./logbook.ts";

/** Under "orders", so that the office's changes bring it on too. */
export const synchroniseKey = ["orders", "stops"];

/** Records a deed at a stop. It resolves once the phone has saved it, without waiting for the server. */
export function useTap({
  orderId,
  leg,
  attempt,
  reference,
}: Stop): (deed: Deed, jpeg?: Blob) => Promise<void> {
  const queryClient = useQueryClient();
  const technicianId = useAccount().id;
  return async (deed, jpeg) => {
    const tap = { id: randomId(), orderId, leg, attempt, reference, deed, tappedAt: Date.now() };
    await writeLogbook(technicianId, ({ taps, photos }) => ({
      taps: [...taps, tap],
      photos: jpeg ? [...photos, { tapId: tap.id, jpeg }] : photos,
    }));
    void queryClient.invalidateQueries({ queryKey: synchroniseKey });
  };
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a phone reaches a trial on the shop's network. */
function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, (_, at) =>
    ((digits[at] ?? 0) % 16).toString(16),
  );
}
