import * as v from "valibot";
import { pageSchema } from "../answer.ts";
import { RateRequest } from "../channel-money/commission.ts";
import { Dealings, PayoutRequest, VoidRequest } from "../channel-money/payout.ts";
import {
  ChannelStatement,
  StatementFilter,
  StatementOrder,
  StatementOrdersQuery,
} from "../channel-money/statement.ts";
import { IdParams } from "./parts.ts";
import type { Routes } from "./route.ts";

export const channelMoneyRoutes = {
  "GET /api/channel-statements": {
    access: "books",
    scope: "invoices:read",
    forChannels: true,
    query: StatementFilter,
    data: v.array(ChannelStatement),
    reference: {
      section: "Money",
      id: "listChannelStatements",
      summary: "Read what each channel owes",
      description:
        "What it took from customers, less its commission and its payouts. A channel's key gets only its own statement.",
    },
  },
  "GET /api/channel-statements/orders": {
    access: "books",
    scope: "invoices:read",
    forChannels: true,
    query: StatementOrdersQuery,
    answer: pageSchema(StatementOrder),
    reference: {
      section: "Money",
      id: "listStatementOrders",
      summary: "List the orders behind a channel's statement",
      description:
        "Newest first, each with its part of the period's figures. An order that was paid in one period and delivered in the next is in both.",
    },
  },
  "GET /api/reports/channels.csv": { access: "money", query: StatementFilter, file: "text/csv" },
  "GET /api/channels/:id/dealings": { access: "money", params: IdParams, data: Dealings },
  "PUT /api/channels/:id/commission": {
    access: "money",
    params: IdParams,
    body: RateRequest,
    data: Dealings,
  },
  "POST /api/channels/:id/payouts": {
    access: "money",
    params: IdParams,
    body: PayoutRequest,
    data: Dealings,
  },
  "POST /api/channels/:id/voids": { access: "money", params: IdParams, body: VoidRequest, data: Dealings },
} satisfies Routes;
