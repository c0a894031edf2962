import { m } from "@hamper/messages";
import { paymentMethodLabels } from "../payments/payment.ts";
import type { Account } from "./accounts.ts";

export const accountLabels: Record<Account, () => string> = {
  ...paymentMethodLabels,
  cash: m.books_cash,
  channel: m.channel_account,
  opening_balance: m.switch_account,
  receivables: m.books_receivables,
  vat: m.reports_vat,
  tips: m.reports_tips,
  sales: m.books_sales,
  sales_credits: m.books_sales_credits,
  commission: m.channel_commission_account,
  payouts: m.channel_payouts_account,
};

export const accountMeanings: Record<Account, () => string> = {
  cash: m.books_cash_means,
  card_terminal: m.books_card_terminal_means,
  channel: m.channel_account_means,
  online_card: m.books_online_card_means,
  opening_balance: m.switch_account_means,
  receivables: m.books_receivables_means,
  vat: m.books_vat_means,
  tips: m.books_tips_means,
  sales: m.books_sales_means,
  sales_credits: m.books_sales_credits_means,
  commission: m.channel_commission_account_means,
  payouts: m.channel_payouts_account_means,
};
