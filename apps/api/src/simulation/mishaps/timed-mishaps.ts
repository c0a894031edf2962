import type { Stripe } from "../world/stand-ins.js";
import type { World } from "../world/world.ts";

/** Something that befalls everyone. One with an `end` lasts up to four hours. */
export type TimedMishap = {
  chanceADay: number;
  begin: (world: World) => unknown;
  end?: (world: World) => unknown;
};

type Switchable = { setDown: (down: boolean) => void };

export const timedMishaps: Record<string, TimedMishap> = {
  restart: { chanceADay: 0.3, begin: ({ server }) => server.restart() },
  "moved by backup": { chanceADay: 0.08, begin: ({ server }) => server.moveByBackup() },
  "workers keep dying": {
    chanceADay: 0.4,
    begin: (world) => Object.assign(world, { workersDying: true }),
    end: (world) => Object.assign(world, { workersDying: false }),
  },
  "Twilio down": outageOf(({ providers }) => [providers.twilio]),
  "mail server down": outageOf(({ providers }) => [providers.smtp]),
  "webhook receivers down": outageOf(({ providers }) => [...providers.receivers.values()]),
  "Stripe down": stripeGives("error"),
  "Stripe acts but answers 500": stripeGives("error after the fact"),
};

function outageOf(servicesOf: (world: World) => Switchable[]): TimedMishap {
  const setDown = (world: World, down: boolean): void => {
    for (const service of servicesOf(world)) service.setDown(down);
  };
  return { chanceADay: 0.5, begin: (world) => setDown(world, true), end: (world) => setDown(world, false) };
}

function stripeGives(how: Parameters<Stripe["fail"]>[1]): TimedMishap {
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
