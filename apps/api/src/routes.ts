import { accountRoutes } from "./accounts/routes.ts";
import { apiKeyRoutes } from "./api-keys/routes.ts";
import { healthRoutes } from "./health/routes.ts";
import type { Api } from "./http/api.ts";
import type { Installation } from "./installation.ts";
import { orderLinkRoutes } from "./order-links/routes.ts";
import { orderRoutes } from "./orders/routes.ts";
import { partnerRoutes } from "./partners/routes.ts";
import { schedulingRoutes } from "./scheduling/routes.ts";
import { verificationRoutes } from "./verification/routes.ts";

/** Each gets a Fastify scope of its own, so a feature's body parsers and hooks stay with it. */
export const routes: ((api: Api, installation: Installation) => void | Promise<void>)[] = [
  accountRoutes,
  apiKeyRoutes,
  healthRoutes,
  orderLinkRoutes,
  orderRoutes,
  partnerRoutes,
  schedulingRoutes,
  verificationRoutes,
];
