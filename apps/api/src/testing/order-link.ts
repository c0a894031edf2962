import { createClient } from "./client.ts";

/** Calls the API as whoever holds an order's link. Paths start beneath it: `link.get("/tracking")`. */
export function holderOf(laundry, order) {
  const client = createClient(laundry.app);
  const base = `/api/order-links/${order.order_link.split("/").at(-1)}`;
  return {
    get: (path = "") => client.get(base + path),
    post: (path, body = {}, headers) => client.post(base + path, body, headers),
  };
}
