import { deviceOf } from "@hamper/domain/attribution/device";
import { trafficSourceOf } from "@hamper/domain/attribution/traffic-source";
import { obstacles } from "@hamper/domain/embedding/obstacles";
import type { BookingRequest } from "@hamper/domain/orders/booking-request";
import type { Source } from "@hamper/domain/orders/order";
import type { OrderRow } from "../records/stored-order.ts";

/** What an order keeps of where it came from. Only a customer's real booking ends a visit. */
export function originOf(
  { attribution = null, visit, practice }: BookingRequest,
  source: Source,
  userAgent?: string,
): Pick<OrderRow, "attribution" | "trafficSource" | "visit"> {
  const met = visit && obstacles.filter((obstacle) => visit.obstacles.includes(obstacle));
  return {
    attribution,
    trafficSource: attribution && trafficSourceOf(attribution),
    visit: met && source === "online" && !practice ? { device: deviceOf(userAgent), obstacles: met } : null,
  };
}
