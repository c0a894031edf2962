const storageKey = "lastOrderShown";

let lastShown: string | undefined;

/**
 * Notes that an order is being shown, and says whether it is new to this browser. One that keeps nothing cannot tell
 * after a reload, and says yes: a host can drop a reference that it has seen, but cannot make up for a missed sale.
 */
export function isFirstNewsOf(orderId: string): boolean {
  if (lastShown === orderId) return false;
  lastShown = orderId;
  try {
    if (localStorage.getItem(storageKey) === orderId) return false;
    localStorage.setItem(storageKey, orderId);
  } catch {
    // A third-party frame may have no storage.
  }
  return true;
}
