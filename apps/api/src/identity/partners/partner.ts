import { Slug } from "@hamper/domain/input/fields";
import type { Settings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq, sql } from "drizzle-orm";
import * as v from "valibot";
import type { Config } from "../../platform/config/config.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { prepared } from "../../platform/database/prepared.ts";
import { partners } from "./tables.ts";

export type Partner = {
  id: string;
  slug: string;
  isDefault: boolean;
  logoUrl: string | null;
  areasNarrowed: boolean;
  termsVersion: number | null;
  settings: Settings;
};

export function toPartner(row: typeof partners.$inferSelect): Partner {
  const { id, slug, number, logoId, areasNarrowed, termsVersion, settings } = row;
  return {
    id,
    slug,
    isDefault: number === 1,
    logoUrl: logoId && `/logos/${logoId}`,
    areasNarrowed,
    termsVersion,
    settings,
  };
}

const findDefault = prepared((db) => db.select().from(partners).where(eq(partners.number, 1)));
const findBySlug = prepared((db) =>
  db
    .select()
    .from(partners)
    .where(eq(partners.slug, sql.placeholder("slug"))),
);

/** The partner with this slug, or the default one when none is named. */
export async function partnerNamed(db: Database, slug: unknown): Promise<Partner> {
  const find = slug ? findBySlug : findDefault;
  const [row] = !slug || v.is(Slug, slug) ? await find(db, { slug }) : [];
  if (!row) throw new Refusal("not_found", m.partner_not_found(), "partner");
  return toPartner(row);
}

export function partnerById(db: Database, id: string): Promise<Partner> {
  return db.select().from(partners).where(eq(partners.id, id)).then(onlyRow).then(toPartner);
}

/** The address of one of the partner's customer pages. */
export function pageUrl(
  { origin }: Config,
  { slug, isDefault }: Pick<Partner, "slug" | "isDefault">,
  path: string,
): string {
  return `${origin}${path}${isDefault ? "" : `?partner=${slug}`}`;
}

export async function allPartnerIds(db: Database): Promise<string[]> {
  return (await db.select({ id: partners.id }).from(partners)).map(({ id }) => id);
}
