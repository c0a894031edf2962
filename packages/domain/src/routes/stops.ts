import * as v from "valibot";
import { maxPhotoBytes, Proof } from "../stops/proof.ts";
import { Round } from "../stops/stop.ts";
import { SentTap, TapAnswer } from "../stops/tap.ts";
import { IdParams, Nothing } from "./parts.ts";
import type { Routes } from "./route.ts";

export const stopRoutes = {
  "GET /api/stops": { access: "own_stops", data: Round },
  "POST /api/taps": { access: "own_stops", afterLeaving: true, body: SentTap, data: TapAnswer },
  "PUT /api/taps/:id/photo": {
    access: "own_stops",
    afterLeaving: true,
    params: IdParams,
    upload: { types: ["image/jpeg"], maxBytes: maxPhotoBytes },
    data: Nothing,
  },
  "GET /api/taps/:id/photo": { access: "office", params: IdParams, file: "image/jpeg" },
  "GET /api/orders/:id/proofs": { access: "office", params: IdParams, data: v.array(Proof) },
} satisfies Routes;
