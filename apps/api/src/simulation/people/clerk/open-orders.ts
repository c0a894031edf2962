import type { OrderView } from "@hamper/domain/orders/order-view";
import { readPracticeOrders } from "../read-practice-orders.ts";
import { defineScreen, type Screen } from "../screen.ts";
import { bookingErrands } from "./booking-errands.ts";
import { carriedErrands } from "./carried-errands.ts";
import type { Clerk } from "./clerk.ts";
import { editErrands } from "./edit-errands.ts";
import { phoneErrands } from "./phone-errands.ts";
import { shopErrands } from "./shop-errands.ts";
import { stopErrands } from "./stop-errands.ts";
import { tillErrands } from "./till-errands.ts";
import { wrongMoves } from "./wrong-moves.ts";

const status = "new,quote_required,quote_sent,confirmed,in_progress,picked_up,ready,delivered";

export const openOrders = screenOf(readOpenOrders);

export const openAndPracticeOrders = screenOf(async (me) => [
  ...(await readOpenOrders(me)),
  ...(await readPracticeOrders(me)).filter((order) => status.includes(order.status)),
]);

async function readOpenOrders({ api }: Clerk): Promise<OrderView[]> {
  return (await api("GET /api/orders", { query: { status, limit: 500 } })).data;
}

function screenOf(read: (me: Clerk) => Promise<OrderView[]>): Screen<Clerk> {
  return defineScreen<OrderView, Clerk>({
    read,
    label: (order) => `${order.ref_no} ${order.stage}`,
    withinMinutes: 20,
    errands: {
      ...wrongMoves,
      ...editErrands,
      ...phoneErrands,
      ...tillErrands,
      ...bookingErrands,
      ...shopErrands,
      ...carriedErrands,
      ...stopErrands,
    },
  });
}
