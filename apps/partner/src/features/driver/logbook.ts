import type { Stop } from "@hamper/domain/stops/stop";
import type { Tap } from "@hamper/domain/stops/tap";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { del, get, update } from "idb-keyval";
import { queryClient } from "../../query-client.ts";

export type LoggedTap = Tap & { reference: string };
export type Setback = { tap: LoggedTap; outcome: "conflict" | "refused"; reason: string };

/** All that the phone holds for one technician. The screen shows this, whether or not there is a signal. */
export type Logbook = {
  /** As the server last gave them. */
  stops: Stop[] | null;
  clockCorrectionMs: number;
  /** Not yet acknowledged, oldest first. */
  taps: LoggedTap[];
  photos: { tapId: string; jpeg: Blob }[];
  setbacks: Setback[];
};

const blank: Logbook = { stops: null, clockCorrectionMs: 0, taps: [], photos: [], setbacks: [] };
const keyOf = (technicianId: string): string => `logbook/${technicianId}`;

export function logbookQuery(technicianId: string): UseQueryOptions<Logbook> {
  return queryOptions<Logbook>({
    queryKey: ["logbook", technicianId],
    queryFn: () => readLogbook(technicianId),
  });
}

export async function readLogbook(technicianId: string): Promise<Logbook> {
  return (await get<Logbook>(keyOf(technicianId))) ?? blank;
}

/** One IndexedDB transaction, so two tabs never lose each other's entries. The screen follows the disk. */
export async function writeLogbook(
  technicianId: string,
  change: (logbook: Logbook) => Partial<Logbook>,
): Promise<void> {
  await update<Logbook>(keyOf(technicianId), (logbook = blank) => ({ ...logbook, ...change(logbook) }));
  await queryClient.invalidateQueries({ queryKey: logbookQuery(technicianId).queryKey });
}

export function discardLogbook(technicianId: string): Promise<void> {
  return del(keyOf(technicianId));
}

export function unsentCount({ taps, photos }: Logbook): number {
  return taps.length + photos.length;
}
