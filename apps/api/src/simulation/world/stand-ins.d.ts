// The tests' stand-ins carry no types. This is as much of them as the simulation uses.
import type { FastifyInstance } from "fastify";

type Service = { setDown(down: boolean): void; close(): unknown };

export type Twilio = Service & {
  env: NodeJS.ProcessEnv;
  texts: { To: string; Body?: string; ContentVariables?: string }[];
  reportTo(app: FastifyInstance): Promise<void>;
};

export type Smtp = Service & { env: NodeJS.ProcessEnv };

export type Receiver = Service & { url: string; requests: { body: string }[] };

export type Stripe = {
  env: NodeJS.ProcessEnv;
  events: object[];
  endpoints: Record<string, unknown>;
  all(
    kind: "payment_intent",
  ): { id: string; status: string; amount: number; metadata: { hamper_charge?: string } }[];
  all(kind: "refund"): { payment_intent: string; status: string; amount: number }[];
  confirmSetup(clientSecret: string, cardNumber: string): void;
  payCheckout(url: string): void;
  fail(endpoint: string, how: "error" | "error after the fact"): void;
  recover(): void;
  close(): unknown;
};

export function startTwilio(): Promise<Twilio>;
export function startSmtp(): Promise<Smtp>;
export function startReceiver(): Promise<Receiver>;
export function startStripe(): Promise<Stripe>;
export const stripeKeys: { publishableKey: string; secretKey: string; webhookSecret: string };
export const testCards: { good: string; declinedLater: string };

export const postgresPrograms: string | undefined;
export function startPostgres(): Promise<{ url: string; remove(): void }>;
export function createDatabase(serverUrl: string): Promise<string>;
