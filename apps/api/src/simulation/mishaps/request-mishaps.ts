import type { Answer, Sent } from "../people/network.ts";
import type { World } from "../world/world.ts";

/** Something that befalls one request. `play` gives the answer that the sender gets, if any. */
export type RequestMishap = {
  chance: number;
  strikes: (sent: Sent, world: World) => boolean;
  play: (sent: Sent, world: World) => Promise<Answer | undefined>;
};

const writes = ({ method }: Sent): boolean => method !== "GET";

/** Two of these at once meet at a provider, where the network and not the seed decides which comes first. */
const asksProvider = ({ url }: Sent): boolean => /\/(verification|card|checkout)/.test(url);

export const requestMishaps: Record<string, RequestMishap> = {
  "no signal": {
    chance: 1,
    strikes: ({ from }, { wire }) => wire.cutOff.has(from),
    play: async () => undefined,
  },
  "signal lost": { chance: 0.06, strikes: ({ from }) => from.role === "driver", play: loseSignal },
  "request lost": { chance: 0.02, strikes: () => true, play: async () => undefined },
  "answer lost": {
    chance: 0.07,
    strikes: writes,
    play: (sent, { wire }) => wire.deliver(sent).then(() => undefined),
  },
  repeated: {
    chance: 0.05,
    strikes: writes,
    play: (sent, { wire }) => wire.deliver(sent).then(() => wire.deliver(sent)),
  },
  "repeated at once": {
    chance: 0.05,
    strikes: (sent) => writes(sent) && !asksProvider(sent),
    play: sendTwiceAtOnce,
  },
  "repeated later": { chance: 0.04, strikes: writes, play: sendAgainLater },
  "stale screen": {
    chance: 0.1,
    strikes: (sent, { wire }) => !writes(sent) && wire.earlierAnswer(sent) !== undefined,
    play: async (sent, { wire }) => wire.earlierAnswer(sent),
  },
};

/** The request gets through, and then the phone is dead for up to two hours. */
async function loseSignal(sent: Sent, { wire, clock, random }: World): Promise<undefined> {
  await wire.deliver(sent);
  wire.cutOff.add(sent.from);
  clock.after(5 + random.below(115), async () => wire.cutOff.delete(sent.from));
}

/** The sender sees the better answer, so it does not matter which of the two won. */
async function sendTwiceAtOnce(sent: Sent, { wire }: World): Promise<Answer> {
  const [first, second] = await Promise.all([wire.deliver(sent), wire.deliver(sent)]);
  return first.status <= second.status ? first : second;
}

function sendAgainLater(sent: Sent, { wire, clock, random, journal }: World): Promise<Answer> {
  clock.after(1 + random.below(180), async () =>
    journal.request(sent, await wire.deliver(sent), "the late copy"),
  );
  return wire.deliver(sent);
}
