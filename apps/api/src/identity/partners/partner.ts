import { Slug } from "@hamper/domain/input/fields";
import type { Settings } from "@hamper/domain/partners/settings";
import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";
import { eq } from "drizzle-orm";
import * as v from "valibot";
import type { Config } from "../../platform/config/config.ts";
import { type Database, onlyRow } from "../../platform/database/database.ts";
import { partners } from "./tables.ts";

export type Partner = {
  id: string;
  slug: string;
  isDefault: boolean;
  logoUrl: string | null;
  areasNarrowed: boolean;
  settings: Settings;
};

export function toPartner(row: typeof partners.$inferSelect): Partner {
  const { id, slug, number, logoId, areasNarrowed, settings } = row;
  return {
    id,
    slug,
    isDefault: number === 1,
    logoUrl: logoId && `/logos/${logoId}`,
    areasNarrowed,
    settings,
  };
}

/** The partner with this slug, or the default one when none is named. */
export async function partnerNamed(db: Database, slug: unknown): Promise<Partner> {
  const named = v.is(Slug, slug) ? eq(partners.slug, slug) : undefined;
  const matching = slug ? named : eq(partners.number, 1);
  const [row] = matching ? await db.select().from(partners).where(matching) : [];
  if (!row) throw new Refusal("not_found", m.partner_not_found(), "partner");
  return toPartner(row);
}

export function partnerById(db: Database, id: string): Promise<Partner> {
  return db.select().from(partners).where(eq(partners.id, id)).then(onlyRow).then(toPartner);
}

/** The address of one of the partner's customer pages. */
export function pageUrl({ origin }: Config, { slug, isDefault }: Partner, path: string): string {
  return `${origin}${path}${isDefault ? "" : `?partner=${slug}`}`;
}

export async function allPartnerIds(db: Database): Promise<string[]> {
  return (await db.select({ id: partners.id }).from(partners)).map(({ id }) => id);
}
