import { type Fix, maxAccuracyMetres } from "@hamper/domain/vans/position";

const options = { enableHighAccuracy: true, maximumAge: 0, timeout: 15_000 };

/** Asks the phone where it is, once. The first time, the browser asks its owner. */
export function locate(): Promise<Fix | "denied" | "no_fix"> {
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      (position) => resolve(fixOf(position)),
      (error) => resolve(error.code === error.PERMISSION_DENIED ? "denied" : "no_fix"),
      options,
    ),
  );
}

function fixOf({ coords, timestamp }: GeolocationPosition): Fix {
  // Some phones stamp a fix by the satellites' clock and not their own. A fresh one is no older than the wait for it.
  const ageMs = Math.min(Math.max(Date.now() - timestamp, 0), options.timeout);
  return {
    lat: coords.latitude,
    lng: coords.longitude,
    accuracyMetres: Math.min(Math.round(coords.accuracy), maxAccuracyMetres),
    ageMs: Math.round(ageMs),
  };
}
