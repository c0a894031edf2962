import * as v from "valibot";
import { maxTagLength } from "../embedding/link-tags.ts";
import { maxNameLength } from "../input/fields.ts";
import type { Knowing } from "../input/unknown-fields.ts";
import { campaignTags, clickIds, hostTags, type Tag, tags } from "./tags.ts";

/** Where a customer came from, under the names that a link gives it. */
export const Attribution = v.object(v.entriesFromList(tags, v.optional(v.string())));
export type Attribution = v.InferOutput<typeof Attribution>;

/** Nothing here is ever refused: a booking is worth more than its tags. */
export const SentAttribution = v.pipe(
  v.unknown(),
  v.metadata<unknown, Knowing>({
    knows: (name) => tags.some((tag) => spellingsOf(tag).includes(spellingOf(name))),
  }),
  v.transform(readAttribution),
);

/** Keeps the tags that it knows, as `utm_source`, `utmSource` or `source`, cut to length. Null if there are none. */
export function readAttribution(sent: unknown): Attribution | null {
  if (typeof sent !== "object" || sent === null) return null;
  const given = new Map(Object.entries(sent).map(([name, value]) => [spellingOf(name), value]));
  const found: Attribution = {};
  const keep = (tag: Tag, read: (text: string) => string): void => {
    const [long, short] = spellingsOf(tag);
    const value = given.get(long) ?? given.get(short);
    const text = typeof value === "string" || typeof value === "number" ? read(String(value)) : "";
    if (text) found[tag] = text;
  };
  for (const tag of campaignTags) keep(tag, (text) => tidy(text, maxNameLength));
  for (const tag of clickIds) keep(tag, (text) => tidy(text, maxTagLength));
  for (const tag of hostTags) keep(tag, hostOf);
  // Moving between the pages of one site is no referral.
  if (found.referrer === found.site) delete found.referrer;
  return Object.keys(found).length > 0 ? found : null;
}

/** What names a campaign, without what may name one person: click ids, search words and the like. */
export function campaignOf(attribution: Attribution | null): Attribution | null {
  const { utm_source, utm_medium, utm_campaign, referrer, site } = attribution ?? {};
  return readAttribution({ utm_source, utm_medium, utm_campaign, referrer, site });
}

function spellingsOf(tag: Tag): [string, string] {
  return [spellingOf(tag), tag.replace("utm_", "")];
}

function spellingOf(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** PostgreSQL can store neither NUL nor half of a surrogate pair, which cutting may leave. */
function tidy(text: string, limit: number): string {
  return text
    .trim()
    .slice(0, limit)
    .replace(/[\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
}

/** The host of an address, whose path and query may be personal. */
function hostOf(text: string): string {
  const host = /^(?:[a-z][a-z-]*:\/\/)?(?:www\.|l?m\.|l\.)*([a-z\d][a-z\d.-]{0,99})(?::\d+)?(?:[/?#]|$)/;
  return host.exec(text.trim().slice(0, maxTagLength).toLowerCase())?.[1] ?? "";
}
