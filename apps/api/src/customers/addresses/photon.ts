import { maxAddressLength } from "@hamper/domain/addresses/address";
import type { Location } from "@hamper/domain/areas/location";
import { joinTyped } from "@hamper/domain/language/format-list";
import { getLocale } from "@hamper/messages/runtime";
import * as v from "valibot";
import { askMapServer, MapServerFailure } from "./ask-map-server.ts";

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

/** Answers in the request's language if it can, or throws a `MapServerFailure`. */
export async function askPhoton(url: string, query: Record<string, string>): Promise<PhotonPlace[]> {
  const { features } = await askInLanguage(url, query, getLocale(), AbortSignal.timeout(timeoutMs));
  return features.map(({ geometry, properties: { name, housenumber, street, district } }) => {
    const [lng, lat] = geometry.coordinates;
    const parts = new Set([name, street && `${housenumber} ${street}`.trim()].filter(Boolean));
    return { street: joinTyped([...parts]).slice(0, maxAddressLength), district, location: { lat, lng } };
  });
}

const missingLanguages = new Set<string>();

/**
 * Photon refuses a language that it was not imported with, and by default that includes Arabic.
 * It always has `default`: the names on the signs.
 */
async function askInLanguage(
  url: string,
  query: Record<string, string>,
  language: string,
  signal: AbortSignal,
): Promise<v.InferOutput<typeof PhotonAnswer>> {
  const lang = missingLanguages.has(`${url} ${language}`) ? "default" : language;
  try {
    return await askMapServer(`${url}?${new URLSearchParams({ ...query, lang })}`, PhotonAnswer, signal);
  } catch (error) {
    const refusal = error instanceof MapServerFailure && error.status === 400 ? error.answer : "";
    if (/unknown query parameter.{1,8}countrycode/i.test(refusal))
      throw new MapServerFailure("photon_too_old", 400);
    if (lang === "default" || !/language is not supported/i.test(refusal)) throw error;
    missingLanguages.add(`${url} ${language}`);
    return askInLanguage(url, query, language, signal);
  }
}
