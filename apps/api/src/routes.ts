import { accountRoutes } from "./accounts/routes.ts";
import { addressRoutes } from "./addresses/routes.ts";
import { apiKeyRoutes } from "./api-keys/routes.ts";
import { backupRoutes } from "./backups/routes.ts";
import { billingRoutes } from "./billing/routes.ts";
import { boardRoutes } from "./boards/routes.ts";
import { cardRoutes } from "./cards/routes.ts";
import { changeRoutes } from "./changes/routes.ts";
import { chatRoutes } from "./chat/routes.ts";
import { complaintRoutes } from "./complaints/routes.ts";
import { customerRoutes } from "./customers/routes.ts";
import { demoRoutes } from "./demo/routes.ts";
import { gamificationRoutes } from "./gamification/routes.ts";
import { healthRoutes } from "./health/routes.ts";
import type { Api } from "./http/api.ts";
import type { Installation } from "./installation.ts";
import { invoiceRoutes } from "./invoices/routes.ts";
import { liveRoutes } from "./live/routes.ts";
import { messageRoutes } from "./messages/routes.ts";
import { notificationRoutes } from "./notifications/routes.ts";
import { orderLinkRoutes } from "./order-links/routes.ts";
import { orderRoutes } from "./orders/routes.ts";
import { overviewRoutes } from "./overview/routes.ts";
import { partnerRoutes } from "./partners/routes.ts";
import { paymentRoutes } from "./payments/routes.ts";
import { peopleRoutes } from "./people/routes.ts";
import { plannerRoutes } from "./planner/routes.ts";
import { privacyRoutes } from "./privacy/routes.ts";
import { quickFindRoutes } from "./quick-find/routes.ts";
import { ratingRoutes } from "./ratings/routes.ts";
import { reportRoutes } from "./reports/routes.ts";
import { restoreRoutes } from "./restores/routes.ts";
import { schedulingRoutes } from "./scheduling/routes.ts";
import { seriesRoutes } from "./series/routes.ts";
import { statusRoutes } from "./status/routes.ts";
import { stopRoutes } from "./stops/routes.ts";
import { supportRoutes } from "./support/routes.ts";
import { verificationRoutes } from "./verification/routes.ts";
import { webhookRoutes } from "./webhooks/routes.ts";

/** Each gets a Fastify scope of its own, so a feature's body parsers and hooks stay with it. */
export const routes: ((api: Api, installation: Installation) => void | Promise<void>)[] = [
  accountRoutes,
  addressRoutes,
  apiKeyRoutes,
  backupRoutes,
  billingRoutes,
  boardRoutes,
  cardRoutes,
  changeRoutes,
  chatRoutes,
  complaintRoutes,
  customerRoutes,
  demoRoutes,
  gamificationRoutes,
  healthRoutes,
  invoiceRoutes,
  liveRoutes,
  messageRoutes,
  notificationRoutes,
  orderLinkRoutes,
  orderRoutes,
  overviewRoutes,
  partnerRoutes,
  paymentRoutes,
  peopleRoutes,
  plannerRoutes,
  privacyRoutes,
  quickFindRoutes,
  ratingRoutes,
  reportRoutes,
  restoreRoutes,
  schedulingRoutes,
  seriesRoutes,
  statusRoutes,
  stopRoutes,
  supportRoutes,
  verificationRoutes,
  webhookRoutes,
];
