import type { ApiError } from "@hamper/domain/routes/client";
import type { Round } from "@hamper/domain/stops/stop";
import type { SentTap, TapAnswer } from "@hamper/domain/stops/tap";
import { clockCorrectionMs } from "@hamper/domain/stops/tap-time";
import { api, isRefusal } from "../../api.ts";
import { type Logbook, type LoggedTap, readLogbook, type Setback, writeLogbook } from "./logbook.ts";
import { sendPhotos } from "./send-photos.ts";

let lastRun: Promise<unknown> = Promise.resolve();

/** Sends what is waiting and fetches the stops. Runs never overlap, so an old answer cannot replace a newer. */
export function synchronise(technicianId: string): Promise<null> {
  const run = lastRun.then(() => sendAndFetch(technicianId));
  lastRun = run.catch(() => undefined);
  return run;
}

async function sendAndFetch(technicianId: string): Promise<null> {
  try {
    while (await sendOldestTap(technicianId));
    const round = await api("GET /api/stops");
    await writeLogbook(technicianId, () => fromRound(round));
    // Not awaited: neither the next tap nor the stops may wait for a photo on a weak signal.
    sendPhotos(technicianId).catch(() => undefined);
    return null;
  } catch (error) {
    // Customers' details leave the phone with the sign-in. Unsent taps wait for the next one.
    if (isRefusal(error, "unauthenticated")) await writeLogbook(technicianId, () => ({ stops: null }));
    throw error;
  }
}

async function sendOldestTap(technicianId: string): Promise<boolean> {
  const [oldest] = (await readLogbook(technicianId)).taps;
  if (oldest) await sendTap(technicianId, oldest);
  return oldest !== undefined;
}

/** A tap leaves the logbook only once the server has answered. If the answer is lost, it is sent again. */
async function sendTap(technicianId: string, tap: LoggedTap): Promise<void> {
  const body: SentTap = { ...tap, technicianId, sentAt: Date.now() };
  const answer = await api("POST /api/taps", { body }).catch(finalRefusal);
  const setback = setbackOf(tap, answer);
  await writeLogbook(technicianId, ({ taps, setbacks }) => ({
    ...("round" in answer && fromRound(answer.round)),
    taps: taps.filter(({ id }) => id !== tap.id),
    setbacks: [...setbacks.filter((other) => other.tap.id !== tap.id), ...(setback ? [setback] : [])],
  }));
}

/** A refusal that no repeat would change must not block what waits behind it. Anything else is tried again. */
function finalRefusal(error: unknown): ApiError {
  if (isRefusal(error, "invalid", "not_found", "too_large", "idempotency_mismatch")) return error;
  throw error;
}

function setbackOf(tap: LoggedTap, answer: TapAnswer | ApiError): Setback | undefined {
  if (answer instanceof Error) return { tap, outcome: "refused", reason: answer.message };
  return answer.reason ? { tap, outcome: "conflict", reason: answer.reason } : undefined;
}

function fromRound({ stops, now }: Round): Partial<Logbook> {
  return { stops, clockCorrectionMs: clockCorrectionMs(Date.now(), new Date(now)) };
}
