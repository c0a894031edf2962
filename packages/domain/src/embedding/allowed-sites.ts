import { m } from "@hamper/messages";
import * as v from "valibot";
import { line, listOf } from "../input/fields.ts";

const maxAllowedSites = 20;

/** The sites that may frame a partner's widget, each kept as an origin. An empty list allows every site. */
export const AllowedSites = v.pipe(
  listOf(
    v.pipe(
      line(200),
      v.check(
        (typed) => readSite(typed) !== null,
        ({ input }) => m.site_invalid({ site: input }),
      ),
      v.transform((typed) => readSite(typed) ?? typed),
    ),
    maxAllowedSites,
  ),
  v.transform((sites) => [...new Set(sites)]),
);

/**
 * The value of a policy's `frame-ancestors`, which includes our own pages for the dashboard's preview.
 * Null sets no limit: "*" would shut out a page that is opened from a file or previewed in a sandbox.
 */
export function frameAncestorsOf(allowedSites: string[]): string | null {
  return allowedSites.length === 0 ? null : ["'self'", ...allowedSites].join(" ");
}

/** "Example.com/book" is https://example.com, and "*.example.com" is every subdomain of it. */
function readSite(typed: string): string | null {
  const [, scheme = "https://", subdomains = "", rest] =
    /^(https?:\/\/)?(\*\.)?([^\s@]+)$/i.exec(typed) ?? [];
  if (!rest || rest.includes("://") || !URL.canParse(scheme + rest)) return null;
  const { protocol, host } = new URL(scheme + rest);
  // The result goes into a header, where a semicolon or a comma would begin something else.
  return /^(localhost|[a-z\d-]+(\.[a-z\d-]+)+)(:\d+)?$/.test(host)
    ? `${protocol}//${subdomains}${host}`
    : null;
}
