import type { OrderView } from "@hamper/domain/orders/order-view";
import type { Status } from "@hamper/domain/orders/stages";
import { canMove } from "@hamper/domain/orders/transitions";
import { insist } from "../insist.ts";
import type { Person } from "../person.ts";
import { defineScreen } from "../screen.ts";
import { tillErrands } from "./till-errands.ts";

export type Integrator = Person & { cursor: string };

const feed = {
  async read(me: Integrator): Promise<OrderView[]> {
    const { data, nextCursor } = await me.api("GET /api/changes", {
      query: { cursor: me.cursor, limit: 500 },
    });
    me.cursor = nextCursor;
    return data.map(({ order }) => order);
  },
  label: (order: OrderView): string => `${order.ref_no} ${order.stage}`,
  withinMinutes: 5,
};

/** The laundry's own program, which follows every order. */
export const changeFeed = defineScreen<OrderView, Integrator>({ ...feed, errands: tillErrands });

/** A marketplace follows its own orders, and sets their statuses without naming a version. */
export const channelFeed = defineScreen<OrderView, Integrator>({
  ...feed,
  errands: {
    cancelByKey: {
      chance: 0.02,
      when: ({ stage }) => canMove(stage, "cancel"),
      run: (order, me) => setStatus(order, me, "cancelled"),
    },
    skipToDelivered: {
      chance: 0.05,
      when: ({ stage }) => stage === "ready",
      run: (order, me) => setStatus(order, me, "delivered"),
    },
    searchAsChannel: {
      chance: 0.1,
      when: () => true,
      async run({ id, customer_phone: q }, { api }): Promise<void> {
        await api("GET /api/orders", { query: { q } });
        await api("GET /api/chats", { query: { q } });
        await api("GET /api/orders/:id/history", { params: { id } });
      },
    },
  },
});

function setStatus({ id }: OrderView, { api }: Integrator, status: Status): Promise<unknown> {
  return insist(() => api("PUT /api/orders/:id", { params: { id }, body: { status } }));
}
