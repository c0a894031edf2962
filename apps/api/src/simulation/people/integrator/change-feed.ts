import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { canMove } from "@hamper/domain/orders/transitions";
import { insist } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { tillErrands } from "./till-errands.ts";

export type Integrator = Person & { cursor: string };

/** A program that follows every order, and sets the statuses of its own without naming a version. */
export const changeFeed = defineScreen<OrderView, Integrator>({
  async read(me) {
    const { data, nextCursor } = await me.api("GET /api/changes", {
      query: { cursor: me.cursor, limit: 500 },
    });
    me.cursor = nextCursor;
    return data.map(({ order }) => order);
  },
  label: (order) => `${order.ref_no} ${order.stage}`,
  withinMinutes: 5,
  errands: {
    cancelByKey: {
      chance: 0.02,
      when: ({ source, stage }) => source === "api" && canMove(stage, "cancel"),
      run: (order, me) => setStatus(order, me, "cancelled"),
    },
    skipToDelivered: {
      chance: 0.05,
      when: ({ source, stage }) => source === "api" && stage === "ready",
      run: (order, me) => setStatus(order, me, "delivered"),
    },
    ...tillErrands,
  },
});

function setStatus({ id }: OrderView, { api }: Integrator, status: Status): Promise<unknown> {
  return insist(() => api("PUT /api/orders/:id", { params: { id }, body: { status } }));
}
