import * as v from "valibot";
import { wholeNumberText } from "../input/fields.ts";
import { Publication, TermsPatch, TermsVersion } from "../laundry-terms/laundry-terms.ts";
import { withWas } from "../merging/changes.ts";
import type { Routes } from "./route.ts";

export const laundryTermsRoutes = {
  "GET /api/terms": {
    access: "public",
    scope: null,
    data: v.nullable(TermsVersion),
    reference: {
      section: "Booking",
      id: "getTerms",
      summary: "Read the laundry's own terms",
      description: "The version in force, or null if there is none.",
    },
  },
  "GET /api/terms/:version": {
    access: "public",
    scope: null,
    params: v.object({ version: wholeNumberText(1, 1_000_000) }),
    data: TermsVersion,
    reference: {
      section: "Booking",
      id: "getTermsVersion",
      summary: "Read a version of the terms",
      description: "Such as an order's terms_version. A version never changes.",
    },
  },
  "PATCH /api/terms": {
    access: "settings",
    scope: "terms:write",
    body: withWas(TermsPatch),
    // Every clause at its longest, and what it was.
    maxBytes: 256 * 1024,
    data: v.nullable(TermsVersion),
    reference: {
      section: "Settings",
      id: "publishTerms",
      summary: "Publish new terms",
      description:
        "Replaces the topics that it names, as a new version, and answers with the terms in force. If nothing differs there is no new version. Emptying every topic withdraws the terms.",
    },
  },
  "GET /api/settings/terms": { access: "people", data: v.array(Publication) },
} satisfies Routes;
