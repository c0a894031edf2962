import type { Stop } from "@hamper/domain/stops/stop";
import type { Tap } from "@hamper/domain/stops/tap";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { del, get, update } from "idb-keyval";
import { queryClient } from "../../query-client.ts";
import { storePhoto, unstorePhoto } from "./photo-store.ts";

export type LoggedTap = Tap & { reference: string };
export type Setback = { tap: LoggedTap; outcome: "conflict" | "refused"; reason: string };
/** Its bytes are in the photo store. */
export type WaitingPhoto = { tapId: string; reference?: string };

/** All that the phone holds for one technician. The screen shows this, whether or not there is a signal. */
export type Logbook = {
  /** As the server last gave them. */
  stops: Stop[] | null;
  clockCorrectionMs: number;
  /** Not yet acknowledged, oldest first. */
  taps: LoggedTap[];
  waitingPhotos: WaitingPhoto[];
  lostPhotos: WaitingPhoto[];
  setbacks: Setback[];
};

/** Format 1 kept its photos in the logbook itself. */
type Stored = Partial<Logbook> & { photos?: { tapId: string; jpeg: Blob }[] };
type Change = (logbook: Logbook) => Partial<Logbook>;

const blank: Logbook = {
  stops: null,
  clockCorrectionMs: 0,
  taps: [],
  waitingPhotos: [],
  lostPhotos: [],
  setbacks: [],
};
const keyOf = (technicianId: string): string => `logbook/${technicianId}`;

export function logbookQuery(technicianId: string): UseQueryOptions<Logbook> {
  return queryOptions<Logbook>({
    queryKey: ["logbook", technicianId],
    queryFn: () => readLogbook(technicianId),
  });
}

export async function readLogbook(technicianId: string): Promise<Logbook> {
  return logbookOf(await get<Stored>(keyOf(technicianId)));
}

/** One IndexedDB transaction, so two tabs never lose each other's entries. The screen follows the disk. */
export async function writeLogbook(technicianId: string, change: Change): Promise<void> {
  const before = await get<Stored>(keyOf(technicianId));
  await storeBlobsAsBytes(before);
  const write = (): Promise<void> =>
    update<Stored>(keyOf(technicianId), (stored) => {
      const logbook = logbookOf(stored);
      // A page of format 1 that is still open needs `photos` to be a list.
      return { ...logbook, ...change(logbook), photos: [] };
    });
  await write().catch(async () => {
    // On a full phone, a tap matters more than the photos that fill it.
    const logbook = logbookOf(before);
    for (const { tapId } of { ...logbook, ...change(logbook) }.waitingPhotos) await unstorePhoto(tapId);
    await write();
  });
  await queryClient.invalidateQueries({ queryKey: logbookQuery(technicianId).queryKey });
}

export function discardLogbook(technicianId: string): Promise<void> {
  return del(keyOf(technicianId));
}

export function unsentCount({ taps, waitingPhotos }: Logbook): number {
  return taps.length + waitingPhotos.length;
}

function logbookOf({ photos = [], ...stored }: Stored = {}): Logbook {
  const logbook = { ...blank, ...stored };
  const earlier = photos.map(({ tapId }) => ({
    tapId,
    reference: logbook.taps.find(({ id }) => id === tapId)?.reference,
  }));
  return { ...logbook, waitingPhotos: [...earlier, ...logbook.waitingPhotos] };
}

/** A Blob that cannot be read is left out, and reported as lost when its turn comes to be sent. */
async function storeBlobsAsBytes({ photos = [] }: Stored = {}): Promise<void> {
  for (const { tapId, jpeg } of photos) {
    const bytes = await jpeg.arrayBuffer().catch(() => undefined);
    if (bytes) await storePhoto(tapId, bytes);
  }
}
