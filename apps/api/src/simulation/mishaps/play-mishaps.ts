import { ApiError } from "@hamper/domain/routes/client";
import { dubaiInstant, type IsoDate } from "@hamper/domain/time/dubai-time";
import type { Network } from "../people/network.ts";
import type { Stage } from "../stage/stage.ts";
import { requestMishaps } from "./request-mishaps.ts";
import { timedMishaps } from "./timed-mishaps.ts";

/** The network as people meet it. Nothing goes wrong on it while `isCalm`. */
export function unreliableNetwork(stage: Stage, isCalm: () => boolean): Network {
  const { random, wire, journal } = stage;
  return async (sent) => {
    const possible = isCalm() ? [] : Object.entries(requestMishaps);
    const [name, mishap] =
      possible.find(([, { strikes, chance }]) => strikes(sent, stage) && random.chance(chance)) ?? [];
    const answer = await (mishap ? mishap.play(sent, stage) : wire.deliver(sent));
    journal.request(sent, answer, name);
    if (!answer) throw new ApiError("unreachable");
    return answer;
  };
}

/** Decides what will go wrong during one day's business, and when. */
export function planMishaps(stage: Stage, date: IsoDate): void {
  const { random, clock, journal } = stage;
  for (const [name, { chanceADay, begin, end }] of Object.entries(timedMishaps)) {
    if (!random.chance(chanceADay)) continue;
    clock.at(dubaiInstant(date, 9 * 60 + random.below(10 * 60)), async () => {
      journal.mishap(name);
      await begin(stage);
      if (end) clock.after(30 + random.below(210), async () => end(stage));
    });
  }
}
