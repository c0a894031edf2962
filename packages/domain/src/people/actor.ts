import type { Role } from "./roles.ts";

export const actorKinds = ["person", "api_key", "customer", "system"] as const;

export type PersonActor = { kind: "person"; id: string; role: Role };

/** Who does something. */
export type Actor = PersonActor | { kind: "api_key"; id: string } | { kind: "customer" } | { kind: "system" };
