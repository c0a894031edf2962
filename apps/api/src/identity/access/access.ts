import type { Scope } from "@hamper/domain/partners/scopes";
import type { Permission } from "@hamper/domain/people/roles";

/**
 * "public": anyone, from any site; without credentials the caller is a customer of `?partner=`.
 * "entry": the dashboard's own pages before anyone is signed in. These routes have no caller.
 * "signed": a provider's callback, which checks its own signature. These have no caller either.
 */
export type Access = "public" | "entry" | "signed" | Permission;

type Route = { method: string; url: string; access: Access };

/**
 * The scope that a limited key needs, or null for what anyone may read. It follows from the address and
 * the method, so a new route is never left open to every key.
 */
export function scopeFor({ method, url, access }: Route): Scope | null {
  const reading = method === "GET" || method === "HEAD";
  if (reading && access === "public") return null;
  return `${subjectOf(url, access)}:${reading ? "read" : "write"}`;
}

function subjectOf(url: string, access: Access): "orders" | "settings" | "technicians" | "messages" {
  if (access === "settings" || url.startsWith("/api/settings")) return "settings";
  if (access === "technicians" || url.startsWith("/api/technicians")) return "technicians";
  if (url.endsWith("/whatsapp-opt-in")) return "messages";
  return "orders";
}
