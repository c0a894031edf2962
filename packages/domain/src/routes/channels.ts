import * as v from "valibot";
import { ChannelPatch, SalesChannel } from "../channels/channel.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const channelRoutes = {
  "GET /api/channels": { access: "office", data: v.array(SalesChannel) },
  "PATCH /api/channels/:id": { access: "people", params: IdParams, body: ChannelPatch, data: SalesChannel },
} satisfies Routes;
