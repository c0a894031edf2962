import "fake-indexeddb/auto";
import { randomUUID } from "node:crypto";
import { Refusal } from "@hamper/domain/refusal";
import { afterTaps } from "@hamper/domain/stops/after-taps";
import { standInForApi } from "@hamper/ui/testing/stand-in-api";
import { onTestFinished, vi } from "vitest";

export const [stopsRoute, tapsRoute, photoRoute, claimsRoute] = [
  "GET /api/stops",
  "POST /api/taps",
  "PUT /api/taps/:id/photo",
  "POST /api/claims",
];

export const bagsRoute = "PUT /api/van/bags/:id";

export const start = { kind: "start" };
export const arrive = { kind: "arrive" };
export const complete = { kind: "complete", bagCount: 2 };

export const kindsOf = ({ taps }) => taps.map(({ deed }) => deed.kind);
export const statesOn = async (phone) => (await phone.logbook()).stops.map(({ state }) => state);

/** Ali's phone, and an office that has given him two pickups. It is 10:00 on both clocks, and they stand still. */
export async function aliOnTheRoad(changes) {
  vi.setSystemTime("2027-01-12T10:00+04:00");
  onTestFinished(() => void vi.useRealTimers());
  const id = randomUUID();
  const stops = ["H-1001", "H-1002"].map((reference) => {
    const stop = { orderId: randomUUID(), leg: "pickup", attempt: 1, reference, state: "assigned" };
    return { ...stop, date: "2027-01-12", time: "10:00-11:00", lastTap: null, ...changes };
  });
  return { id, stops, office: await officeWith(stops), phone: await openTab(id) };
}

/** Loads the driver's code afresh, as a reload or a second tab does. Only IndexedDB is shared. */
export async function openTab(technicianId) {
  vi.resetModules();
  const { logTap } = await import("../features/driver/log-tap.ts");
  const { logBags, logTag } = await import("../features/driver/bag-checks.ts");
  const { readLogbook } = await import("../features/driver/logbook.ts");
  const { readPhoto } = await import("../features/driver/photo-store.ts");
  const { changesIn } = await import("../features/driver/round-news.ts");
  const { sendPhotos } = await import("../features/driver/send-photos.ts");
  const { synchronise } = await import("../features/driver/synchronise.ts");
  return {
    /** Words stand for a photo's bytes. */
    tap: (stop, action, photo) =>
      logTap(technicianId, stop, action, photo && new TextEncoder().encode(photo).buffer),
    load: (stop, bags) => logBags(technicianId, stop, bags),
    scan: (code) => logTag(technicianId, code),
    photoOf: (tapId) => readPhoto(tapId).then((bytes) => bytes && new TextDecoder().decode(bytes)),
    logbook: () => readLogbook(technicianId),
    changes: () => readLogbook(technicianId).then(changesIn),
    synchronise: () => synchronise(technicianId),
    sendPhotos: () => sendPhotos(technicianId),
  };
}

/** Makes the phone's storage refuse each value of which `isRefused` says so, until the test ends or `mockRestore`. */
export function refuseToStore(isRefused) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (isRefused(value)) throw new DOMException("The phone is full", "QuotaExceededError");
    return put.call(this, value, key);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Like the server, it counts a tap once by its id, and takes a photo only for a tap that it has. */
async function officeWith(stops) {
  const office = { taps: [], claims: [], photos: new Map(), cancelled: new Set(), clockAheadMs: 0 };
  const hasTap = (tapId) => [...office.taps, ...office.claims].some(({ id }) => id === tapId);
  const round = () => ({
    now: new Date(Date.now() + office.clockAheadMs).toISOString(),
    today: "2027-01-12",
    shift: { hours: { starts: "09:00", ends: "18:00" }, isOnShift: true },
    claims: [],
    stops: afterTaps(stops, office.taps, 0).filter(({ orderId }) => !office.cancelled.has(orderId)),
  });

  const api = await standInForApi({
    [stopsRoute]: round,
    [tapsRoute]({ body: tap }) {
      if (!hasTap(tap.id)) office.taps.push(tap);
      const reason = office.cancelled.has(tap.orderId) ? "The order was cancelled" : null;
      return { result: reason ? "conflict" : "applied", reason, round: round() };
    },
    [claimsRoute]({ body: tap }) {
      if (!hasTap(tap.id)) office.claims.push(tap);
      return { result: "conflict", reason: "It did not fit", round: round() };
    },
    [bagsRoute]({ params, body }) {
      if (office.cancelled.has(params.id)) throw new Refusal("conflict", "Not yours");
      stops.find(({ orderId }) => orderId === params.id).bagsLoaded = body.bags;
      return null;
    },
    [photoRoute]({ params, headers, body }) {
      if (headers["content-type"] !== "image/jpeg") throw new Refusal("unsupported_media_type", "Not a JPEG");
      if (!hasTap(params.id)) throw new Refusal("not_found", "There is nothing here");
      office.photos.set(params.id, body.toString());
      return null;
    },
  });
  return Object.assign(office, api);
}
