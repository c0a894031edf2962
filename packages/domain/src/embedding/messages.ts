import type { Obstacle } from "./obstacles.ts";

/** Everything that the widget tells the page around it. Other people's sites depend on every field. */
export type WidgetEvent =
  | { type: "hamper:ready" }
  | { type: "hamper:step"; step: number }
  | { type: "hamper:resize"; height: number }
  | { type: "hamper:obstacle"; reason: Obstacle }
  | { type: "hamper:booked"; reference: string; total: number }
  | { type: "hamper:close" };

/** Everything that the page may tell the widget. Events other than `ready` flow once it has connected. */
export type HostMessage =
  { type: "hamper:connect"; autoHeight?: boolean } | { type: "hamper:prefill"; details?: Prefill };

export type Prefill = Partial<
  Record<"firstName" | "phoneNumber" | "email" | "comments" | "street" | "area" | "details", string>
>;
