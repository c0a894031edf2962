import { newOrderForm } from "./clerk/new-order-form.ts";
import { openClaims } from "./clerk/open-claims.ts";
import { openOrders } from "./clerk/open-orders.ts";
import { bookingPage } from "./customer/booking-page.ts";
import { orderPage } from "./customer/order-page.ts";
import { myStops } from "./driver/my-stops.ts";
import { changeFeed } from "./integrator/change-feed.ts";
import { marketplaceCheckout } from "./integrator/marketplace-checkout.ts";
import { newDocuments } from "./integrator/new-documents.ts";
import { finishedOrders } from "./owner/finished-orders.ts";
import { openComplaints } from "./owner/open-complaints.ts";
import { ordersPaidAhead } from "./owner/orders-paid-ahead.ts";
import { pastMistakes } from "./owner/past-mistakes.ts";
import { restoreNotice } from "./owner/restore-notice.ts";
import { settings } from "./owner/settings.ts";
import { systemStatus } from "./owner/system-status.ts";
import { testPayments } from "./owner/test-payments.ts";
import { unreadChats } from "./owner/unread-chats.ts";
import { webhooks } from "./owner/webhooks.ts";

/** Who looks at what. The staff and the integrator go through theirs in rounds. */
export const screens = {
  booking: [bookingPage, newOrderForm, marketplaceCheckout],
  customer: [orderPage],
  clerk: [openOrders, openClaims],
  driver: [myStops],
  integrator: [changeFeed, newDocuments],
  owner: [
    finishedOrders,
    pastMistakes,
    ordersPaidAhead,
    openComplaints,
    unreadChats,
    testPayments,
    systemStatus,
    webhooks,
    settings,
    restoreNotice,
  ],
};

/** What comes of other errands, and so is on no screen. */
export const followUps = [
  "agreeToNewPrice",
  "bookAgainWithNothingKept",
  "undo",
  "takeBack",
  "bulkUndo",
  "settleClash",
  "reopenClaim",
  "deactivateDriver",
  "reactivateDriver",
];
