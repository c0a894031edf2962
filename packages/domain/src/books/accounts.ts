import { paymentMethods } from "../payments/methods.ts";

/** The chart of accounts. Money is held in one account for each way of paying. */
export const accounts = [
  ...paymentMethods,
  "receivables",
  "vat",
  "tips",
  "sales",
  "sales_credits",
  "commission",
  "payouts",
] as const;
export type Account = (typeof accounts)[number];

export const channelAccounts: Account[] = ["channel", "commission", "payouts"];
