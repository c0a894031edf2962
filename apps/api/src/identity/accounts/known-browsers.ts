import { sign, unsign } from "@fastify/cookie";
import type { PersonActor } from "@hamper/domain/people/actor";
import { dayMs } from "@hamper/domain/time/dubai-time";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Installation } from "../../platform/installation/installation.ts";
import { signedInCaller, signInCookie } from "./sign-ins.ts";

/** One cookie for each person, since a shop's PC is shared. It opens nothing, and outlives signing out. */
const prefix = "hamper_known_";

/** The longest that browsers keep a cookie. */
const knownDays = 400;

/** Marks the browser that this reply goes to as one in which this person has signed in. */
export function rememberBrowser(
  installation: Installation,
  reply: FastifyReply,
  { id, role }: Pick<PersonActor, "id" | "role">,
): void {
  // A technician has no password to be locked out of.
  if (role === "technician") return;
  reply.setCookie(prefix + id.slice(0, 8), sign(id, keyOf(installation)), {
    path: "/api/sign-in",
    httpOnly: true,
    sameSite: "strict",
    secure: installation.config.origin.startsWith("https:"),
    maxAge: (knownDays * dayMs) / 1000,
  });
}

/** The ids of the people who have signed in with this browser, or are signed in now. */
export async function peopleKnownTo(
  installation: Installation,
  { cookies }: FastifyRequest,
): Promise<string[]> {
  const remembered = Object.entries(cookies)
    .filter(([name]) => name.startsWith(prefix))
    .flatMap(([, value = ""]) => unsign(value, keyOf(installation)).value ?? []);
  const present = await personSignedInWith(installation, cookies[signInCookie]);
  return present ? [...remembered, present.id] : remembered;
}

export async function personSignedInWith(
  installation: Installation,
  token: string | undefined,
): Promise<PersonActor | undefined> {
  const caller = token ? await signedInCaller(installation, token) : undefined;
  return caller?.actor.kind === "person" ? caller.actor : undefined;
}

function keyOf({ secret }: Installation): string {
  return `known browsers ${secret}`;
}
