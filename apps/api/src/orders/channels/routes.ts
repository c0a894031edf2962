import { changeChannel } from "../../identity/channels/change-channel.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { listChannels } from "./list-channels.ts";

export function channelRoutes(api: Api, { db }: Installation): void {
  api.handle("GET /api/channels", ({ caller }) => listChannels(db, caller.partner.id));

  api.handle("PATCH /api/channels/:id", ({ caller, params, body }) =>
    changeChannel(db, caller.partner.id, params.id, body),
  );
}
