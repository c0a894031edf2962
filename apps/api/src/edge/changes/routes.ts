import { FeedPage, FeedQuery } from "@hamper/domain/orders/change-feed";
import type { Api } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { readChanges } from "./read-changes.ts";

export function changeRoutes(api: Api, installation: Installation): void {
  api.get(
    "/api/changes",
    { config: { access: "orders" }, schema: { querystring: FeedQuery, response: { 200: FeedPage } } },
    ({ caller, query }) => readChanges(installation, caller.partner.id, query),
  );
}
