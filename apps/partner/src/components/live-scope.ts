import type { Listing, OrderChange } from "@hamper/domain/orders/listing";
import type { Query } from "@tanstack/react-query";

type Test<Data> = (change: OrderChange, shown: Data | undefined) => boolean;

/** A query's `meta`. A query without one is refreshed by every change in its topic. */
export type LiveScope = { isStaleAfter: Test<never> };

/** For what shows one order and no other. With no id, it is every order's. */
export function oneOrder(id: unknown): LiveScope {
  return { isStaleAfter: ({ orderId }) => !id || orderId === `${id}`.toLowerCase() };
}

/** For what lists or counts orders. `test` is asked only if both the change and what is shown are known. */
export function someOrders<Data>(
  test: (change: { orderId: string; before?: Listing; after: Listing }, shown: Data) => boolean,
): LiveScope {
  const isStaleAfter: Test<Data> = ({ orderId, listings }, shown) =>
    !listings || shown === undefined || test({ orderId, ...listings }, shown);
  return { isStaleAfter };
}

/** With no change, any order may be meant. An answer that is on its way may show other orders than the last did. */
export function isStaleAfter({ meta, state }: Query, change: OrderChange | undefined): boolean {
  const test = meta?.isStaleAfter as Test<unknown> | undefined;
  return !change || !test || test(change, state.fetchStatus === "idle" ? state.data : undefined);
}
