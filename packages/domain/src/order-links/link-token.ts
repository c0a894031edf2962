/** The secret at the end of an order's link, by which the routes beneath that link name the order. */
export function linkTokenOf({ order_link }: { order_link: string }): string {
  return order_link.split("/").at(-1) ?? "";
}
