import * as v from "valibot";
import { Id, Slug, wholeNumberText } from "../input/fields.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

const TwilioForm = v.record(v.string(), v.string());

export const callbackRoutes = {
  "POST /api/stripe/:slug/events": { access: "signed", params: v.object({ slug: Slug }), status: 204 },
  "POST /api/verification/sends/:id/status": {
    access: "signed",
    params: IdParams,
    body: TwilioForm,
    status: 204,
  },
  "POST /api/messages/:id/tries/:tries/status": {
    access: "signed",
    params: v.object({ id: Id, tries: wholeNumberText(1, 1000) }),
    body: TwilioForm,
    status: 204,
  },
  "POST /api/message-tests/:partnerId/:channel/status": {
    access: "signed",
    params: v.object({ partnerId: Id, channel: v.picklist(["sms", "whatsapp"]) }),
    body: TwilioForm,
    status: 204,
  },
} satisfies Routes;
