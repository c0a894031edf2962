/** Which stops a search may move: Today's Jobs plans all, Planned Jobs pickups, Delivery Jobs deliveries. */
export const scopes = ["all", "pickups", "deliveries"] as const;
export type Scope = (typeof scopes)[number];
