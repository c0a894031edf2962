import { type Location, maxAddressLength } from "@hamper/domain/customers/address";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import * as v from "valibot";

/** The customer is waiting, and can always type instead. */
const timeoutMs = 3000;

const Name = v.nullish(v.string(), "");
const PhotonAnswer = v.object({
  features: v.array(
    v.object({
      geometry: v.object({ coordinates: v.tuple([v.number(), v.number()]) }),
      properties: v.object({ name: Name, housenumber: Name, street: Name, district: Name }),
    }),
  ),
});

export type PhotonPlace = { street: string; district: string; location: Location };

export async function askPhoton(url: string, query: Record<string, string>): Promise<PhotonPlace[]> {
  const { features } = await fetch(`${url}?${new URLSearchParams(query)}`, {
    signal: AbortSignal.timeout(timeoutMs),
  })
    .then(async (response) => v.parse(PhotonAnswer, await response.json()))
    .catch(() => {
      throw new Refusal("unavailable", m.address_search_down());
    });
  return features.map(({ geometry, properties: { name, housenumber, street, district } }) => {
    const [lng, lat] = geometry.coordinates;
    const parts = new Set([name, street && `${housenumber} ${street}`.trim()].filter(Boolean));
    return { street: [...parts].join(", ").slice(0, maxAddressLength), district, location: { lat, lng } };
  });
}
