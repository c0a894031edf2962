import type { ApiError } from "@hamper/domain/routes/client";
import type { Round } from "@hamper/domain/stops/stop";
import type { TapAnswer } from "@hamper/domain/stops/tap";
import { clockCorrectionMs } from "@hamper/domain/stops/tap-time";
import { api, isRefusal } from "../../api.ts";
import {
  type Logbook,
  type LoggedTap,
  readLogbook,
  type Setback,
  signedOut,
  writeLogbook,
} from "./logbook.ts";
import { newsFrom } from "./round-news.ts";
import { sendBagChecks } from "./send-bag-checks.ts";
import { sendPhotos } from "./send-photos.ts";
import { finishStopping } from "./send-position.ts";

let lastRun: Promise<unknown> = Promise.resolve();

/** Sends what is waiting and fetches the stops. Runs never overlap, so an old answer cannot replace a newer. */
export function synchronise(technicianId: string): Promise<null> {
  return inTurn(() => sendAndFetch(technicianId));
}

/** For a phone that is no longer signed in. The server takes a deactivated technician's taps, and nobody else's. */
export function handIn(technicianId: string): Promise<void> {
  return inTurn(async () => {
    try {
      while (await sendOldestTap(technicianId));
    } finally {
      await sendPhotos(technicianId);
    }
  });
}

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const run = lastRun.then(work);
  lastRun = run.catch(() => undefined);
  return run;
}

async function sendAndFetch(technicianId: string): Promise<null> {
  try {
    // Not awaited: it may wait for a fix that is on its way. If it fails, the next run tries again.
    finishStopping(technicianId).catch(() => undefined);
    // Bags go first, as a finished delivery can no longer be loaded. But they never hold up a tap.
    await sendBagChecks(technicianId).catch((error) => {
      if (isRefusal(error, "unreachable")) throw error;
    });
    while (await sendOldestTap(technicianId));
    const round = await api("GET /api/stops");
    await writeLogbook(technicianId, (logbook) => fromRound(logbook, round));
    // Not awaited: neither the next tap nor the stops may wait for a photo on a weak signal.
    sendPhotos(technicianId).catch(() => undefined);
    return null;
  } catch (error) {
    // Unsent taps wait for the next sign-in.
    if (isRefusal(error, "unauthenticated")) await writeLogbook(technicianId, () => signedOut);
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
  const body = { ...tap, technicianId, sentAt: Date.now() };
  const answer = await api("POST /api/taps", { body })
    .catch((error) => {
      // What cannot be applied still happened, so it goes to the office as a claim.
      finalRefusal(error);
      return api("POST /api/claims", { body });
    })
    .catch(finalRefusal);
  const setback = setbackOf(tap, answer);
  const ids = [tap.id, ...(tap.deed.kind === "undo" ? [tap.deed.tapId] : [])];
  await writeLogbook(technicianId, (logbook) => ({
    ...("round" in answer && fromRound(logbook, answer.round)),
    taps: logbook.taps.filter(({ id }) => id !== tap.id),
    setbacks: [
      ...logbook.setbacks.filter((other) => !ids.includes(other.tap.id)),
      ...(setback ? [setback] : []),
    ],
  }));
}

/** A refusal that no repeat would change must not block what waits behind it. Anything else is tried again. */
function finalRefusal(error: unknown): ApiError {
  if (isRefusal(error, "invalid", "not_found", "too_large", "idempotency_mismatch")) return error;
  throw error;
}

function setbackOf(tap: LoggedTap, answer: TapAnswer | ApiError): Setback | undefined {
  if (answer instanceof Error) return { tap, outcome: "turned_away", reason: answer.message };
  return answer.reason ? { tap, outcome: "conflict", reason: answer.reason } : undefined;
}

function fromRound(logbook: Logbook, round: Round): Partial<Logbook> {
  const { stops, claims, now, today, shift } = round;
  const isDecided = (id: string): boolean =>
    claims.some((claim) => claim.id === id && claim.status !== "open");
  return {
    stops,
    claims,
    day: { now, today, shift },
    ...newsFrom(logbook, round),
    readClaimIds: logbook.readClaimIds.filter(isDecided),
    clockCorrectionMs: clockCorrectionMs(Date.now(), new Date(now)),
  };
}
