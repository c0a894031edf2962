import { JournalQuery, JournalRow } from "@hamper/domain/books/journal";
import { AccountBalance, Owed, TrialBalance } from "@hamper/domain/books/trial-balance";
import { ChannelStatement, StatementFilter } from "@hamper/domain/channel-money/statement";
import { InvoiceLineView, InvoiceQuery, InvoiceSummary } from "@hamper/domain/invoices/invoice-view";
import { CorrectionRequest } from "@hamper/domain/payments/correction";
import { EntryView, PaymentRequest, RefundRequest } from "@hamper/domain/payments/payment";
import { OpenPeriod } from "@hamper/domain/time/period";
import { about } from "./note.ts";

export const moneyNotes = [
  about(PaymentRequest, {
    key: "A UUID that you make up. Sent again, the request counts once.",
    method:
      "`channel` is money that the order's channel took or gave back. A channel's key may send no other.",
  }),
  about(RefundRequest, {
    stillOwed:
      "The payment was a mistake, so the bill stays as it is, and it comes off the cash-up of whoever recorded it.",
  }),
  about(CorrectionRequest, {
    entryId: "From the order's entries. The journal calls it paymentId.",
    amountFils: "The right amount, or 0 if it never happened. Like method and orderId, it stays if left out.",
    orderId: "The order that it belongs to.",
    stillOwed: "For a refund: the bill stays as it is. Left out, it does if it did before.",
  }),
  about(EntryView, {
    correctsId: "The mistaken entry that this one reverses or replaces.",
    returned: "A card refund that the bank sent back.",
  }),
  about(OpenPeriod, {
    from: "The first Dubai day, such as 2027-01-01. Left out, the period has no start.",
    to: "The last Dubai day, included. Left out, the period has no end.",
  }),
  about(InvoiceQuery, { q: "A document's number or an order's reference, whole." }),
  about(InvoiceSummary, {
    date: "The Dubai day of issue.",
    advance: "Issued for a payment before the handover.",
    corrects: "For a credit note, the number of the document that it lowers.",
    netFils: "Without VAT and the tip. Negative on a credit note.",
    vatFils: "Negative on a credit note.",
    tipFils: "Outside VAT. Negative on a credit note.",
    totalFils: "netFils + vatFils + tipFils. Negative on a credit note.",
    companyId: "The company account that pays, if one does.",
    orders: "Each order's part of the total. A document covers any number of orders, or none.",
  }),
  about(InvoiceLineView, {
    amountFils: "VAT included. Null for work that a quote covers.",
    vatFils: "The line's part of the document's VAT. Null on documents from before lines had one.",
  }),
  about(JournalQuery, {
    q: "A document's number or an order's reference, whole.",
    account: "Only this account's lines, which need not balance.",
    limit: "The most lines on a page, unless a single entry has more.",
  }),
  about(JournalRow, {
    entryId: "Shared by the lines of one document, payment or refund.",
    date: "The Dubai day on which it happened, which may be before it was recorded.",
    debitFils: "Never negative. One of debitFils and creditFils is 0.",
    mark: '"test" for a payment made with test keys, "void" for the refund that takes it back, "reversal" for the opposite of a corrected entry, and "mistake" for a refund that was stillOwed.',
  }),
  about(AccountBalance, {
    openingFils: "Debits less credits before the period, so a credit balance is negative.",
    closingFils: "openingFils + debitFils - creditFils.",
  }),
  about(TrialBalance, { owed: "Receivables as the orders tell it now. Null for a period that has ended." }),
  about(Owed, {
    inProgressFils: "Invoiced less paid, for orders that are neither handed over nor cancelled.",
  }),
  about(StatementFilter, { channelId: "Only this channel. A channel's key needs none." }),
  about(ChannelStatement, {
    commissionPercent: "The rate for orders delivered today.",
    openingFils: "What the channel owed when the period began. Negative if the laundry owed it.",
    delivered: "Orders handed over, less handovers that were taken back.",
    salesFils: "What delivered orders cost their customers, with VAT, less tips and credits.",
    takenFils: "What the channel took from customers, less what it gave back.",
    receivedFils: "Payouts from the channel to the laundry, less those the other way.",
    closingFils: "openingFils + takenFils - commissionFils - receivedFils.",
    owedFils: "What it owes now, whatever the period.",
  }),
].flat();
