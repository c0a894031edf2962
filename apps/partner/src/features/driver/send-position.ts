import { isInUae } from "@hamper/domain/areas/location";
import { api, isRefusal } from "../../api.ts";
import { locate } from "./locate.ts";
import { readLogbook, writeLogbook } from "./logbook.ts";

export type SharingState = "shared" | "denied" | "no_fix" | "abroad" | "off_shift" | "unsent";

let lastSend: Promise<unknown> = Promise.resolve();

/** One fix, which is never kept for later: by then it would say where the van is not. */
export async function sendPosition(technicianId: string, stop: AbortSignal): Promise<SharingState> {
  const fix = await locate();
  if (typeof fix === "string") return fix;
  if (!isInUae(fix)) return "abroad";
  // Finding the phone takes a while, and another tab may have switched sharing off.
  if ((await readLogbook(technicianId)).sharing !== "on" || stop.aborted) return "unsent";
  const sending = api("PUT /api/van/position", { body: fix }).then(
    (): SharingState => "shared",
    (error): SharingState => (isRefusal(error, "conflict") ? "off_shift" : "unsent"),
  );
  lastSend = Promise.all([lastSend, sending]).then(() => undefined);
  return sending;
}

/** Has the server forget the position, if sharing was switched off. It follows any fix that is on its way. */
export async function finishStopping(technicianId: string): Promise<void> {
  if ((await readLogbook(technicianId)).sharing !== "stopping") return;
  await lastSend;
  await api("DELETE /api/van/position");
  await writeLogbook(technicianId, ({ sharing }) => (sharing === "stopping" ? { sharing: "off" } : {}));
}
