import type { OwnClaim } from "@hamper/domain/stops/claim";
import type { SeenRound } from "@hamper/domain/stops/seen-round";
import type { Round, Stop } from "@hamper/domain/stops/stop";
import type { StopNews } from "@hamper/domain/stops/stop-news";
import type { Tap } from "@hamper/domain/stops/tap";
import type { CheckedDelivery } from "@hamper/domain/vans/loading";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { del, get, keys, update } from "idb-keyval";
import { queryClient } from "../../query-client.ts";
import { dialogPhotoId, discardPhoto, storePhoto, unstorePhoto } from "./photo-store.ts";

export type LoggedTap = Tap & { reference: string };
/** "conflict": it is with the office. "turned_away": the server would not keep it even as a claim. */
export type Setback = { tap: LoggedTap; outcome: "conflict" | "turned_away"; reason: string };
/** Its `id` is its idempotency key. */
export type LoggedCheck = CheckedDelivery & { id: string };
/** Its bytes are in the photo store. */
export type WaitingPhoto = { tapId: string; reference?: string };

/** All that the phone holds for one technician. The screen shows this, whether or not there is a signal. */
export type Logbook = {
  /** As the server last gave them. */
  stops: Stop[] | null;
  /** What came with them. */
  day: Pick<Round, "now" | "today" | "shift"> | null;
  clockCorrectionMs: number;
  /** Not yet acknowledged, oldest first. */
  taps: LoggedTap[];
  /** Not yet acknowledged, at most one for a delivery. */
  bagChecks: LoggedCheck[];
  waitingPhotos: WaitingPhoto[];
  lostPhotos: WaitingPhoto[];
  setbacks: Setback[];
  /** What the office did to stops that were begun, until it has been read. */
  news: StopNews[];
  /** The day as it was when its news was last read. */
  seen: SeenRound | null;
  claims: OwnClaim[];
  /** The decided claims that have been read. */
  readClaimIds: string[];
  /** "stopping": it is switched off, and the server has yet to forget the last position. */
  sharing: "on" | "stopping" | "off";
};

/** Format 1 kept its photos in the logbook itself, and gave up on a tap that was "refused". */
type Stored = Partial<Omit<Logbook, "setbacks">> & {
  photos?: { tapId: string; jpeg: Blob }[];
  setbacks?: (Setback | { tap: LoggedTap; outcome: "refused" })[];
};
type Change = (logbook: Logbook) => Partial<Logbook>;

const blank: Logbook = {
  stops: null,
  day: null,
  clockCorrectionMs: 0,
  taps: [],
  bagChecks: [],
  waitingPhotos: [],
  lostPhotos: [],
  setbacks: [],
  news: [],
  seen: null,
  claims: [],
  readClaimIds: [],
  sharing: "off",
};
/** Customers' details leave the phone with the sign-in, and so does the choice to share its position. */
export const signedOut: Partial<Logbook> = { stops: null, day: null, seen: null, sharing: "off" };

const prefix = "logbook/";
const keyOf = (technicianId: string): string => prefix + technicianId;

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

/** Customers' details go. So does all the rest, unless something has yet to be sent. */
export async function closeLogbook(technicianId: string): Promise<void> {
  await discardPhoto(dialogPhotoId(technicianId));
  if (unsentCount(await readLogbook(technicianId)) === 0) await del(keyOf(technicianId));
  else await writeLogbook(technicianId, () => signedOut);
}

/** Everyone who has a logbook on this phone. */
export async function logbookOwners(): Promise<string[]> {
  return (await keys<string>()).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

export function unsentCount({ taps, bagChecks, waitingPhotos }: Logbook): number {
  return taps.length + bagChecks.length + waitingPhotos.length;
}

function logbookOf({ photos = [], setbacks = [], taps = [], ...stored }: Stored = {}): Logbook {
  const logbook = {
    ...blank,
    ...stored,
    taps: [...setbacks.flatMap(({ tap, outcome }) => (outcome === "refused" ? tap : [])), ...taps],
    setbacks: setbacks.filter((setback) => setback.outcome !== "refused"),
  };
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
