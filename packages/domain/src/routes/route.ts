import type * as v from "valibot";
import type { Scope } from "../partners/scopes.ts";
import type { KeyPermission, Permission } from "../people/roles.ts";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Declarations by name, such as "GET /api/orders/:id". */
export type Routes = Record<`${Method} /api/${string}`, Route>;

export type Route = Callers & Takes & Gives;

/**
 * "public": anyone, from any site; without credentials the caller is a customer of `?partner=`.
 * "entry": the dashboard's own pages before anyone is signed in. These routes have no caller.
 * "signed": a provider's callback, which checks its own signature. These have no caller either.
 */
export type Access = "public" | "entry" | "signed" | Permission;

/** Wherever a key is let in, `scope` is the one that a limited key needs. Null lets in every key. */
type Callers =
  | {
      access: KeyPermission;
      scope: Scope;
      reference: Reference;
      /** A channel's key is let in. The guard keeps it to its own under `/api/orders/:id`, and elsewhere the handler must. */
      forChannels?: true;
    }
  | {
      access: "public";
      scope: Scope | null;
      reference?: Reference;
      /** It only counts visitors, under a rate limit of its own, so that it never uses up a booking's. */
      counting?: true;
    }
  | {
      access: Exclude<Access, KeyPermission | "public">;
      scope?: never;
      reference?: never;
      demoOnly?: true;
      /** The phone of a technician who has been deactivated is let in too. */
      afterLeaving?: true;
    };

export const referenceSections = [
  "Orders",
  "Money",
  "Booking",
  "Verification",
  "Chat",
  "Technicians",
  "Settings",
  "Switching over",
] as const;

/** A route's words in the OpenAPI document, which leaves out a route that has none. */
type Reference = {
  section: (typeof referenceSections)[number];
  id: string;
  summary: string;
  description?: string;
};

type Takes = {
  params?: v.GenericSchema;
  query?: v.GenericSchema;
  headers?: v.GenericSchema;
  body?: v.GenericSchema;
  /** For a body that may be larger than the usual limit. */
  maxBytes?: number;
  /** The body is a file, of one of these media types. */
  upload?: { types: string[]; maxBytes: number };
};

type Gives =
  /** The usual answer: `{success, data}`. */
  | { status?: 201; data: v.GenericSchema }
  /** The whole answer, where something stands beside its data, as a page's cursor does. */
  | { status?: 201; answer: v.GenericSchema }
  /** The media type of a download, a page or a stream. */
  | { status?: never; file: string }
  | { status: 204 };

export function methodAndPath(name: string): [method: Method, path: string] {
  return name.split(" ") as [Method, string];
}

export function isOpenToChannels(route: Route): boolean {
  return route.access === "public" || "forChannels" in route;
}
