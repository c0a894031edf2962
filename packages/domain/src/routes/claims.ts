import * as v from "valibot";
import { Claim, ClaimQuery, SetAside } from "../stops/claim.ts";
import { HandedInTap } from "../stops/handed-in-tap.ts";
import { TapAnswer } from "../stops/tap.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const claimRoutes = {
  "POST /api/claims": { access: "own_stops", afterLeaving: true, body: HandedInTap, data: TapAnswer },
  "GET /api/claims": { access: "office", query: ClaimQuery, data: v.array(Claim) },
  "POST /api/claims/:id/accept": {
    access: "office",
    params: IdParams,
    /** The move that `take_back` would reverse. */
    data: v.object({ eventId: v.nullable(v.number()) }),
  },
  "POST /api/claims/:id/set-aside": { access: "office", params: IdParams, body: SetAside, data: Nothing },
  "POST /api/claims/:id/reopen": { access: "office", params: IdParams, data: Nothing },
} satisfies Routes;
