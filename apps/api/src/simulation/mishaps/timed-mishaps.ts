import type { Stage } from "../stage/stage.ts";
import type { Stripe } from "../stage/stand-ins.js";

/** Something that befalls everyone. One with an `end` lasts up to four hours. */
export type TimedMishap = {
  chanceADay: number;
  begin: (stage: Stage) => unknown;
  end?: (stage: Stage) => unknown;
};

type Switchable = { setDown: (down: boolean) => void };

export const timedMishaps: Record<string, TimedMishap> = {
  restart: { chanceADay: 0.3, begin: ({ server }) => server.restart() },
  "moved by backup": { chanceADay: 0.08, begin: ({ server }) => server.moveByBackup() },
  "Twilio down": outageOf(({ providers }) => [providers.twilio]),
  "mail server down": outageOf(({ providers }) => [providers.smtp]),
  "webhook receivers down": outageOf(({ providers }) => [...providers.receivers.values()]),
  "Stripe down": stripeGives("error"),
  "Stripe acts but answers 500": stripeGives("error after the fact"),
};

function outageOf(servicesOf: (stage: Stage) => Switchable[]): TimedMishap {
  const setDown = (stage: Stage, down: boolean): void => {
    for (const service of servicesOf(stage)) service.setDown(down);
  };
  return { chanceADay: 0.5, begin: (stage) => setDown(stage, true), end: (stage) => setDown(stage, false) };
}

export function stripeGives(how: Parameters<Stripe["fail"]>[1]): TimedMishap {
  return {
    chanceADay: 0.5,
    begin({ providers: { stripe } }): void {
      const endpoints = Object.keys(stripe.endpoints).filter(
        (name) => how === "error" || name.startsWith("POST"),
      );
      for (const endpoint of endpoints) stripe.fail(endpoint, how);
    },
    end: ({ providers }) => providers.stripe.recover(),
  };
}
