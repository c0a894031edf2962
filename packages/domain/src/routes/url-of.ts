import type { Address, Arguments } from "./call.ts";
import { methodAndPath } from "./route.ts";
import type { RouteName } from "./routes.ts";

type AnyQuery = Record<string, string | number | boolean | null | undefined>;
export type AnyAddress = { params?: Record<string, string | number>; query?: AnyQuery };

/** A route's address from the root, for a link, a download, a stream or a provider's callback. */
export function urlOf<Name extends RouteName>(name: Name, ...[address]: Arguments<Address<Name>>): string {
  return fillPath(methodAndPath(name)[1], (address ?? {}) as AnyAddress);
}

export function fillPath(path: string, { params = {}, query }: AnyAddress): string {
  return withQuery(
    path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? "")),
    query,
  );
}

/** Blank values are left out. */
export function withQuery(url: string, query: AnyQuery = {}): string {
  const given = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value !== undefined && value !== null && value !== "") given.set(name, String(value));
  const text = given.toString();
  return text ? `${url}${url.includes("?") ? "&" : "?"}${text}` : url;
}
