import { nearestArea } from "@hamper/domain/addresses/nearest-area";
import { minSearchLength, type Place } from "@hamper/domain/addresses/place";
import type { Area } from "@hamper/domain/areas/area";
import { areaLabel } from "@hamper/domain/areas/area-label";
import { findArea } from "@hamper/domain/areas/find-area";
import type { Location } from "@hamper/domain/areas/location";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { failureOf } from "./ask-map-server.ts";
import { askPhoton, type PhotonPlace } from "./photon.ts";
import { reportPhoton } from "./report-photon.ts";

/** Streets and buildings that the text may be the start of. There are none without a Photon server. */
export async function searchPlaces(
  installation: Installation,
  partnerId: string,
  q: string,
): Promise<Place[]> {
  if (!installation.config.photonUrl || q.length < minSearchLength) return [];
  const found = await lookUp(installation, partnerId, "/api", { q, countrycode: "AE", limit: "5" });
  if (!found) throw new Refusal("unavailable", m.address_search_down());
  const areas = await areasOf(installation.db, partnerId);
  const places = found.filter(({ street }) => street).map((place) => inArea(areas, place));
  // A long street comes back once for each of its stretches.
  return places.filter(
    (place, index) =>
      index === places.findIndex(({ street, area }) => street === place.street && area === place.area),
  );
}

/** What lies under a pin. The pin stays where it was dropped, and is worth having even when Photon is down. */
export async function placeAt(
  installation: Installation,
  partnerId: string,
  location: Location,
): Promise<Place> {
  const query = { lat: String(location.lat), lon: String(location.lng) };
  const [found] = (await lookUp(installation, partnerId, "/reverse", query)) ?? [];
  return inArea(await areasOf(installation.db, partnerId), { street: "", district: "", ...found, location });
}

/** Null if there is no Photon server, or it failed. System status is told how it fared. */
async function lookUp(
  installation: Installation,
  partnerId: string,
  path: string,
  query: Record<string, string>,
): Promise<PhotonPlace[] | null> {
  const { photonUrl } = installation.config;
  if (!photonUrl) return null;
  const { found, failure } = await askPhoton(photonUrl + path, query).then(
    (places) => ({ found: places, failure: undefined }),
    (error) => ({ found: null, failure: failureOf(error) }),
  );
  await reportPhoton(installation, partnerId, failure);
  return found;
}

function inArea(areas: Area[], { street, district, location }: PhotonPlace): Place {
  const area = findArea(areas, district) ?? nearestArea(areas, location);
  return { street, area: area ? areaLabel(area) : "", location };
}
