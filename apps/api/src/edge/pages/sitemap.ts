import { languageLinks, urlIn } from "@hamper/domain/partners/language-links";
import { locales } from "@hamper/messages/runtime";
import { eq, or, sql } from "drizzle-orm";
import { pageUrl } from "../../identity/partners/partner.ts";
import { partners } from "../../identity/partners/tables.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Installation } from "../../platform/installation/installation.ts";

/**
 * The home page of the installation's first laundry, and of each other that has written a headline. The rest may have
 * websites of their own, or no wish to be named.
 */
export async function sitemapOf({ db, config }: Installation): Promise<string> {
  const isDefault = eq(partners.number, 1).mapWith(Boolean);
  const hasHeadline = sql`concat(${partners.settings} ->> 'headline', ${partners.settings} ->> 'headlineAr') <> ''`;
  const listed = await db
    .select({ slug: partners.slug, isDefault })
    .from(partners)
    .where(or(isDefault, hasHeadline))
    .orderBy(partners.number);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...listed.flatMap((partner) => entriesFor(pageUrl(config, partner, "/"))),
    "</urlset>\n",
  ].join("\n");
}

/** The demo's laundry is made up, so nobody should find it. */
export function robotsOf({ origin, demo }: Config): string {
  const rules = demo
    ? ["Disallow: /"]
    : ["Disallow: /api/", "Disallow: /o/", "Disallow: /partner", "", `Sitemap: ${origin}/sitemap.xml`];
  return ["User-agent: *", ...rules, ""].join("\n");
}

/** Of all that XML reserves, an origin and a slug can bring only "&". */
function entriesFor(url: string): string[] {
  const links = languageLinks(url)
    .map(({ hrefLang, href }) => `<xhtml:link rel="alternate" hreflang="${hrefLang}" href="${href}"/>`)
    .join("");
  return locales.map((locale) =>
    `<url><loc>${urlIn(locale, url)}</loc>${links}</url>`.replaceAll("&", "&amp;"),
  );
}
