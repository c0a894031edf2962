import { type Api, withValibot } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { importRoute } from "./import-route.ts";
import { technicianRoutes } from "./technician-routes.ts";
import { userRoutes } from "./user-routes.ts";

export function peopleRoutes(api: Api, installation: Installation): void {
  userRoutes(api, installation);
  technicianRoutes(api, installation);
  api.register(async (scope) => importRoute(withValibot(scope), installation));
}
