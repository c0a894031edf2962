import { Refusal } from "@hamper/domain/refusal";
import { m } from "@hamper/messages";

/** Whoever names the version that they saw is refused once there is a later one. */
export function checkVersion(order: { version: number }, seen: number | undefined): void {
  if (seen !== undefined && seen !== order.version) throw new Refusal("stale_version", m.stale_version());
}
