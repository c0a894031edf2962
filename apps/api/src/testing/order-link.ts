import { createClient } from "./client.ts";

/** Calls the API as whoever holds an order's link. Paths start beneath it: `link.get("/tracking")`. */
export function holderOf(laundry, order) {
  const client = createClient(laundry.app);
  const base = linkOf(order);
  return {
    get: (path = "") => client.get(base + path),
    post: (path, body = {}, headers) => client.post(base + path, body, headers),
  };
}

/** The API's address for an order's private link. */
export const linkOf = (order, path = "") => `/api/order-links/${order.order_link.split("/").at(-1)}${path}`;
