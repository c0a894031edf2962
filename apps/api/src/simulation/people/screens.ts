import { newOrderForm } from "./clerk/new-order-form.ts";
import { openClaims } from "./clerk/open-claims.ts";
import { openAndPracticeOrders } from "./clerk/open-orders.ts";
import { bookingPage } from "./customer/booking-page.ts";
import { orderPage } from "./customer/order-page.ts";
import { myStops } from "./driver/my-stops.ts";
import { myVan } from "./driver/my-van.ts";
import { changeFeed, channelFeed } from "./integrator/change-feed.ts";
import { channelMoney } from "./integrator/channel-money.ts";
import { marketplaceCheckout } from "./integrator/marketplace-checkout.ts";
import { newDocuments } from "./integrator/new-documents.ts";
import { channelAccounts } from "./owner/channel-accounts.ts";
import { channels } from "./owner/channels.ts";
import { documentNumbers } from "./owner/document-numbers.ts";
import { finishedOrders } from "./owner/finished-orders.ts";
import { oldSystem } from "./owner/old-system.ts";
import { openComplaints } from "./owner/open-complaints.ts";
import { openingHours } from "./owner/opening-hours.ts";
import { ordersPaidAhead } from "./owner/orders-paid-ahead.ts";
import { pastMistakes } from "./owner/past-mistakes.ts";
import { practiceOrders, setUpGuide } from "./owner/practice.ts";
import { priceList } from "./owner/price-list.ts";
import { restoreNotice } from "./owner/restore-notice.ts";
import { routePlanner } from "./owner/route-planner.ts";
import { settings } from "./owner/settings.ts";
import { systemStatus } from "./owner/system-status.ts";
import { terms } from "./owner/terms.ts";
import { testPayments } from "./owner/test-payments.ts";
import { unreadChats } from "./owner/unread-chats.ts";
import { webhooks } from "./owner/webhooks.ts";
import { zones } from "./owner/zones.ts";

/** Who looks at what. The staff and the integrator go through theirs in rounds. */
export const screens = {
  booking: [bookingPage, newOrderForm, marketplaceCheckout],
  customer: [orderPage],
  clerk: [openAndPracticeOrders, openClaims],
  driver: [myStops, myVan],
  integrator: [changeFeed, newDocuments],
  marketplace: [channelMoney, channelFeed],
  owner: [
    finishedOrders,
    pastMistakes,
    ordersPaidAhead,
    openComplaints,
    unreadChats,
    testPayments,
    systemStatus,
    webhooks,
    channels,
    channelAccounts,
    settings,
    openingHours,
    priceList,
    zones,
    terms,
    documentNumbers,
    oldSystem,
    setUpGuide,
    practiceOrders,
    restoreNotice,
    routePlanner,
  ],
};

/** What comes of other errands, and so is on no screen. */
export const followUps = [
  "agreeToNewPrice",
  "agreeToNewTerms",
  "bookAgainWithNothingKept",
  "undo",
  "takeBack",
  "bulkUndo",
  "settleClash",
  "reopenClaim",
  "deactivateDriver",
  "reactivateDriver",
  "undoZones",
  "undoPriceImport",
  "importAgain",
  "undoImport",
];
