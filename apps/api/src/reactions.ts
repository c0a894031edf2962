import { chatAnswered } from "./care/chat/send-chat-message.ts";
import { complaintDecided } from "./care/complaints/decide-complaint.ts";
import { holdCharge } from "./care/complaints/hold-charge.ts";
import { complaintRaised } from "./care/complaints/raise-complaint.ts";
import { correctMessages } from "./care/messages/correct-messages.ts";
import { emailPasswordLink } from "./care/messages/email-password-link.ts";
import { encloseInvoice, encloseUnsentInvoices } from "./care/messages/enclose-invoices.ts";
import { messageOfChange } from "./care/messages/message-of-change.ts";
import { messageOfChatAnswer, messageOfFailedCharge } from "./care/messages/message-of-event.ts";
import { resumeMessages } from "./care/messages/message-switch.ts";
import { reviveMessages } from "./care/messages/revive-messages.ts";
import { sendNewLink } from "./care/messages/send-new-link.ts";
import { notifyOfChange } from "./care/notifications/notify-of-change.ts";
import {
  notifyOfClaim,
  notifyOfFailedCharge,
  notifyOfFailedRefund,
  notifyOfStoppedService,
} from "./care/notifications/notify-of-trouble.ts";
import { moveRating } from "./care/ratings/credit-rating.ts";
import { orderRated } from "./care/ratings/rate-order.ts";
import { reopenTakenBack } from "./dispatch/claims/reopen-claim.ts";
import { placeReadyDelivery } from "./dispatch/planner/place-ready-delivery.ts";
import { forgetOutdatedPlan } from "./dispatch/planner/planned-stops.ts";
import { addRouteSettings } from "./dispatch/planner/route-settings.ts";
import { forgetPosition } from "./dispatch/positions/positions.ts";
import { claimOpened } from "./dispatch/stops/keep-claim.ts";
import { unloadIfNotReady } from "./dispatch/vans/loaded-bags.ts";
import { startReferences } from "./edge/references/references.ts";
import { forgetFailuresOf, recordFailedJob } from "./edge/status/failed-jobs.ts";
import { emitInvoiceIssued } from "./edge/webhooks/invoice-events.ts";
import {
  emitOrderChange,
  emitOrderComplained,
  emitOrderPaid,
  emitOrderRated,
} from "./edge/webhooks/order-events.ts";
import { passwordLinkIssued } from "./identity/accounts/personal-links.ts";
import { signedOut } from "./identity/accounts/sign-ins.ts";
import { partnerAdded } from "./identity/partners/add-partner.ts";
import { serviceStopped } from "./identity/service-reports/report-service.ts";
import { markChangeUnscored, markUnscored } from "./insight/gamification/mark-unscored.ts";
import { recountAfterChange, recountOrder } from "./insight/overview/stale-days.ts";
import { countUses } from "./money/billing/count-uses.ts";
import {
  journalChannelEntry,
  journalEntry,
  journalInvoice,
  journalOpeningUsed,
} from "./money/books/write-journal.ts";
import { collectAfterChange } from "./money/cards/collect-payment.ts";
import { refundFailed } from "./money/cards/record-refund.ts";
import { chargeFailed } from "./money/cards/settle-charge.ts";
import { channelEntryAdded } from "./money/channels/add-channel-entry.ts";
import { recordSale } from "./money/channels/record-sale.ts";
import { invoiceIssued } from "./money/invoices/issue-invoice.ts";
import { issueInvoices } from "./money/invoices/issue-invoices.ts";
import { followPayer } from "./money/payers/move-to-payer.ts";
import { entryAdded } from "./money/payments/add-entry.ts";
import { paymentReceived } from "./money/payments/record-payment.ts";
import { forgetEarlierNumber } from "./orders/customer-orders/forget-earlier-number.ts";
import { contactChanging } from "./orders/life-cycle/change-order.ts";
import { keepEdit } from "./orders/life-cycle/keep-edit.ts";
import { orderChanged } from "./orders/life-cycle/record-change.ts";
import { correctSeries, lockBeforeCorrection } from "./orders/series/correct-series.ts";
import { followSeries } from "./orders/series/follow-series.ts";
import { on } from "./platform/events/event.ts";
import type { Installation } from "./platform/installation/installation.ts";
import { jobGivenUp, scheduledJobDone } from "./platform/jobs/run-job.ts";

/** Who reacts to what. An event's reactions run in this order, inside the transaction that published it. */
export const reactions: Installation["reactions"] = new Map([
  // platform
  on(jobGivenUp, [recordFailedJob]),
  on(scheduledJobDone, [forgetFailuresOf]),

  // identity
  on(partnerAdded, [addRouteSettings, startReferences]),
  on(passwordLinkIssued, [emailPasswordLink]),
  on(signedOut, [forgetPosition]),
  on(serviceStopped, [notifyOfStoppedService]),

  // orders
  on(contactChanging, [lockBeforeCorrection]),
  on(orderChanged, [
    keepEdit,
    followPayer,
    resumeMessages,
    sendNewLink,
    messageOfChange,
    reviveMessages,
    correctMessages,
    encloseUnsentInvoices,
    notifyOfChange,
    moveRating,
    emitOrderChange,
    markChangeUnscored,
    recountAfterChange,
    countUses,
    forgetOutdatedPlan,
    placeReadyDelivery,
    reopenTakenBack,
    unloadIfNotReady,
    followSeries,
    collectAfterChange,
    correctSeries,
    forgetEarlierNumber,
    journalOpeningUsed,
    recordSale,
    // Last: documents join the email, and whoever holds their numbering must wait for no other lock.
    issueInvoices,
  ]),

  // money
  on(channelEntryAdded, [journalChannelEntry]),
  on(entryAdded, [journalEntry]),
  on(invoiceIssued, [journalInvoice, encloseInvoice, emitInvoiceIssued]),
  on(paymentReceived, [emitOrderPaid]),
  on(chargeFailed, [messageOfFailedCharge, notifyOfFailedCharge]),
  on(refundFailed, [notifyOfFailedRefund]),

  // dispatch
  on(claimOpened, [notifyOfClaim]),

  // care
  on(chatAnswered, [messageOfChatAnswer]),
  on(orderRated, [recountOrder, markUnscored, emitOrderRated]),
  on(complaintRaised, [holdCharge, recountOrder, markUnscored, emitOrderComplained]),
  on(complaintDecided, [holdCharge, recountOrder, markUnscored]),
]);
