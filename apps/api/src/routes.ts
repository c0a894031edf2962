import { chatRoutes } from "./care/chat/routes.ts";
import { complaintRoutes } from "./care/complaints/routes.ts";
import { messageRoutes } from "./care/messages/routes.ts";
import { notificationRoutes } from "./care/notifications/routes.ts";
import { ratingRoutes } from "./care/ratings/routes.ts";
import { supportRoutes } from "./care/support/routes.ts";
import { addressRoutes } from "./customers/addresses/routes.ts";
import { verificationRoutes } from "./customers/verification/routes.ts";
import { atRiskRoutes } from "./dispatch/at-risk/routes.ts";
import { boardRoutes } from "./dispatch/boards/routes.ts";
import { claimRoutes } from "./dispatch/claims/routes.ts";
import { plannerRoutes } from "./dispatch/planner/routes.ts";
import { positionRoutes } from "./dispatch/positions/routes.ts";
import { runSheetRoutes } from "./dispatch/run-sheets/routes.ts";
import { stopRoutes } from "./dispatch/stops/routes.ts";
import { technicianRoutes } from "./dispatch/technicians/routes.ts";
import { vanRoutes } from "./dispatch/vans/routes.ts";
import { backupRoutes } from "./edge/backups/routes.ts";
import { changeRoutes } from "./edge/changes/routes.ts";
import { demoRoutes } from "./edge/demo-sign-in/routes.ts";
import { firstDayRoutes } from "./edge/first-day/routes.ts";
import { healthRoutes } from "./edge/health/routes.ts";
import { keyRequestRoutes } from "./edge/key-requests/routes.ts";
import { liveRoutes } from "./edge/live/routes.ts";
import { orderLinkRoutes } from "./edge/order-page/routes.ts";
import { homeRoutes } from "./edge/pages/home-routes.ts";
import { privacyRoutes } from "./edge/privacy/routes.ts";
import { quickFindRoutes } from "./edge/quick-find/routes.ts";
import { restoreRoutes } from "./edge/restores/routes.ts";
import { statusRoutes } from "./edge/status/routes.ts";
import { webhookRoutes } from "./edge/webhooks/routes.ts";
import { accountRoutes } from "./identity/accounts/routes.ts";
import { apiKeyRoutes } from "./identity/api-keys/routes.ts";
import { importRoutes } from "./identity/importing/routes.ts";
import { laundryTermsRoutes } from "./identity/laundry-terms/routes.ts";
import { priceFileRoutes } from "./identity/price-list/routes.ts";
import { settingsRoutes } from "./identity/settings/routes.ts";
import { userRoutes } from "./identity/users/routes.ts";
import { funnelRoutes } from "./insight/funnel/routes.ts";
import { gamificationRoutes } from "./insight/gamification/routes.ts";
import { overviewRoutes } from "./insight/overview/routes.ts";
import { reportRoutes } from "./insight/reports/routes.ts";
import { billingRoutes } from "./money/billing/routes.ts";
import { bookRoutes } from "./money/books/routes.ts";
import { cardRoutes } from "./money/cards/routes.ts";
import { channelMoneyRoutes } from "./money/channels/routes.ts";
import { invoiceRoutes } from "./money/invoices/routes.ts";
import { paymentRoutes } from "./money/payments/routes.ts";
import { switchingRoutes } from "./money/switching/routes.ts";
import { catalogueRoutes } from "./orders/catalogue/routes.ts";
import { channelRoutes } from "./orders/channels/routes.ts";
import { customerOrderRoutes } from "./orders/customer-orders/routes.ts";
import { orderRoutes } from "./orders/life-cycle/routes.ts";
import { schedulingRoutes } from "./orders/scheduling/routes.ts";
import { seriesRoutes } from "./orders/series/routes.ts";
import type { Api } from "./platform/http/api.ts";
import type { Installation } from "./platform/installation/installation.ts";

/** Each gets a Fastify scope of its own, so a feature's body parsers and hooks stay with it. */
export const routes: ((api: Api, installation: Installation) => void | Promise<void>)[] = [
  // identity
  accountRoutes,
  apiKeyRoutes,
  laundryTermsRoutes,
  importRoutes,
  priceFileRoutes,
  settingsRoutes,
  userRoutes,
  // customers
  addressRoutes,
  verificationRoutes,
  // orders
  customerOrderRoutes,
  orderRoutes,
  catalogueRoutes,
  channelRoutes,
  schedulingRoutes,
  seriesRoutes,
  // money
  billingRoutes,
  bookRoutes,
  channelMoneyRoutes,
  cardRoutes,
  invoiceRoutes,
  paymentRoutes,
  switchingRoutes,
  // dispatch
  atRiskRoutes,
  boardRoutes,
  claimRoutes,
  plannerRoutes,
  runSheetRoutes,
  stopRoutes,
  vanRoutes,
  positionRoutes,
  technicianRoutes,
  // care
  chatRoutes,
  complaintRoutes,
  messageRoutes,
  notificationRoutes,
  ratingRoutes,
  supportRoutes,
  // insight
  funnelRoutes,
  gamificationRoutes,
  overviewRoutes,
  reportRoutes,
  // edge
  backupRoutes,
  changeRoutes,
  demoRoutes,
  firstDayRoutes,
  healthRoutes,
  homeRoutes,
  keyRequestRoutes,
  liveRoutes,
  orderLinkRoutes,
  privacyRoutes,
  quickFindRoutes,
  restoreRoutes,
  statusRoutes,
  webhookRoutes,
];
