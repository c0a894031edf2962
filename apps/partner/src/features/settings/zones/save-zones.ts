import type { ZoneWithAreas } from "@hamper/domain/zones/zone";
import { api } from "../../../api.ts";
import { areasQuery } from "../../../components/areas-query.ts";
import { clashesQuery } from "../../../components/settings/queries.ts";
import { offerUndo } from "../../../components/undo.tsx";
import { zonesQuery } from "../../../components/zones-query.ts";
import { queryClient } from "../../../query-client.ts";

export type ZoneChange = { before: ZoneWithAreas[]; after: ZoneWithAreas[]; done: string };

/** Saves the difference between two lists. Undo is the same difference backward, so a colleague's edits outlive both. */
export async function saveZones({ before, after, done }: ZoneChange, key: string): Promise<void> {
  await send(before, after, key);
  offerUndo(done, (undoKey) => send(after, before, undoKey), { subject: "zones" });
}

async function send(was: ZoneWithAreas[], zones: ZoneWithAreas[], key: string): Promise<void> {
  const saved = await api("PUT /api/zones", { body: { zones, was: { zones: was } }, key });
  queryClient.setQueryData(zonesQuery.queryKey, saved);
  queryClient.invalidateQueries(areasQuery);
  queryClient.invalidateQueries(clashesQuery);
}
