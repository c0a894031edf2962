/** What may stop a customer on the way to a booking, and so be their reason for leaving. */
export const obstacles = [
  "no_slot",
  "area_not_served",
  "code_failed",
  "price_changed",
  "save_failed",
] as const;
export type Obstacle = (typeof obstacles)[number];
