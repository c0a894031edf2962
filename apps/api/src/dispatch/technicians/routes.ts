import { userRoutes } from "../../identity/users/routes.ts";
import { type Api, withValibot } from "../../platform/http/api.ts";
import type { Installation } from "../../platform/installation/installation.ts";
import { importRoute } from "./import-route.ts";
import { technicianRoutes } from "./technician-routes.ts";

export function peopleRoutes(api: Api, installation: Installation): void {
  userRoutes(api, installation);
  technicianRoutes(api, installation);
  api.register(async (scope) => importRoute(withValibot(scope), installation));
}
