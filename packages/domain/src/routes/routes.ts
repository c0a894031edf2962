import { accountRoutes } from "./accounts.ts";
import { apiKeyRoutes } from "./api-keys.ts";
import { areaRoutes } from "./areas.ts";
import { backupRoutes } from "./backups.ts";
import { billingRoutes } from "./billing.ts";
import { boardRoutes } from "./boards.ts";
import { bookingRoutes } from "./booking.ts";
import { bookRoutes } from "./books.ts";
import { callbackRoutes } from "./callbacks.ts";
import { cardRoutes } from "./cards.ts";
import { channelMoneyRoutes } from "./channel-money.ts";
import { channelRoutes } from "./channels.ts";
import { chatRoutes } from "./chat.ts";
import { claimRoutes } from "./claims.ts";
import { complaintRoutes } from "./complaints.ts";
import { customerRoutes } from "./customers.ts";
import { firstDayRoutes } from "./first-day.ts";
import { funnelRoutes } from "./funnel.ts";
import { gamificationRoutes } from "./gamification.ts";
import { importRoutes } from "./imports.ts";
import { laundryTermsRoutes } from "./laundry-terms.ts";
import { messageRoutes } from "./messages.ts";
import { notificationRoutes } from "./notifications.ts";
import { orderLinkRoutes } from "./order-links.ts";
import { orderRoutes } from "./orders.ts";
import { overviewRoutes } from "./overview.ts";
import { plannerRoutes } from "./planner.ts";
import { priceListRoutes } from "./price-list.ts";
import { ratingRoutes } from "./ratings.ts";
import { referenceRoutes } from "./reference.ts";
import { reportRoutes } from "./reports.ts";
import { seriesRoutes } from "./series.ts";
import { settingsRoutes } from "./settings.ts";
import { statusRoutes } from "./status.ts";
import { stopRoutes } from "./stops.ts";
import { supportRoutes } from "./support.ts";
import { switchingRoutes } from "./switching.ts";
import { technicianRoutes } from "./technicians.ts";
import { userRoutes } from "./users.ts";
import { vanRoutes } from "./vans.ts";
import { verificationRoutes } from "./verification.ts";
import { webhookRoutes } from "./webhooks.ts";
import { zoneRoutes } from "./zones.ts";

/** The whole API. The server, the OpenAPI document and the typed client all come from this. */
export const routes = {
  ...orderRoutes,
  ...bookingRoutes,
  ...verificationRoutes,
  ...channelRoutes,
  ...chatRoutes,
  ...technicianRoutes,
  ...settingsRoutes,
  ...priceListRoutes,
  ...areaRoutes,
  ...zoneRoutes,
  ...laundryTermsRoutes,
  ...accountRoutes,
  ...userRoutes,
  ...apiKeyRoutes,
  ...backupRoutes,
  ...billingRoutes,
  ...bookRoutes,
  ...channelMoneyRoutes,
  ...switchingRoutes,
  ...boardRoutes,
  ...cardRoutes,
  ...callbackRoutes,
  ...claimRoutes,
  ...complaintRoutes,
  ...customerRoutes,
  ...firstDayRoutes,
  ...funnelRoutes,
  ...gamificationRoutes,
  ...importRoutes,
  ...messageRoutes,
  ...notificationRoutes,
  ...orderLinkRoutes,
  ...overviewRoutes,
  ...plannerRoutes,
  ...ratingRoutes,
  ...referenceRoutes,
  ...reportRoutes,
  ...seriesRoutes,
  ...statusRoutes,
  ...stopRoutes,
  ...vanRoutes,
  ...supportRoutes,
  ...webhookRoutes,
};

export type RouteName = keyof typeof routes;
