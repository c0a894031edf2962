import { nearestArea } from "@hamper/domain/addresses/nearest-area";
import { minSearchLength, type Place } from "@hamper/domain/addresses/place";
import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { findArea } from "@hamper/domain/areas/find-area";
import type { Location } from "@hamper/domain/customers/address";
import type { Installation } from "../installation.ts";
import { areasOf } from "../partners/areas.ts";
import { askPhoton, type PhotonPlace } from "./photon.ts";

/** Streets and buildings that the text may be the start of. There are none without a Photon server. */
export async function searchPlaces(
  { db, config }: Installation,
  partnerId: string,
  q: string,
): Promise<Place[]> {
  if (!config.photonUrl || q.length < minSearchLength) return [];
  const found = await askPhoton(`${config.photonUrl}/api`, { q, countrycode: "AE", limit: "5" });
  const areas = await areasOf(db, partnerId);
  const places = found.filter(({ street }) => street).map((place) => inArea(areas, place));
  // A long street comes back once for each of its stretches.
  return places.filter(
    (place, index) =>
      index === places.findIndex(({ street, area }) => street === place.street && area === place.area),
  );
}

/** What lies under a pin. The pin stays where it was dropped, and is worth having even when Photon is down. */
export async function placeAt(
  { db, config }: Installation,
  partnerId: string,
  location: Location,
): Promise<Place> {
  const query = { lat: String(location.lat), lon: String(location.lng) };
  const [found] = config.photonUrl
    ? await askPhoton(`${config.photonUrl}/reverse`, query).catch(() => [])
    : [];
  return inArea(await areasOf(db, partnerId), { street: "", district: "", ...found, location });
}

function inArea(areas: Area[], { street, district, location }: PhotonPlace): Place {
  const area = findArea(areas, district) ?? nearestArea(areas, location);
  return { street, area: area ? areaLabel(area) : "", location };
}
