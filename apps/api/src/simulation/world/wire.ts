import { type Answer, injectInto, type Network, type Sender, type Sent } from "../people/network.ts";
import type { Server } from "./server.ts";
import { type Sighting, Witness } from "./witness.ts";

/** A request that reached the server, and its answer, whether or not that got back. `seen` are the orders that had changed by then. A file is kept as the JSON `{ file }`. */
export type Exchange = { sent: Sent; answer: Answer; seen: Sighting[] };

/** What lies between people and the server. */
export class Wire {
  /** Those whose phones have no signal now. */
  readonly cutOff = new Set<Sender>();
  readonly witness: Witness;
  private readonly inject: Network;
  private readonly exchanges: Exchange[] = [];
  private readonly lastRead = new WeakMap<Sender, Map<string, Answer>>();

  constructor(server: Server) {
    this.witness = new Witness(server);
    this.inject = injectInto(() => server.app);
  }

  async deliver(sent: Sent): Promise<Answer> {
    const answer = await this.inject(sent);
    const seen = sent.method === "GET" ? [] : await this.witness.look();
    const body = sent.body instanceof Blob ? JSON.stringify({ file: await sent.body.text() }) : sent.body;
    this.exchanges.push({ sent: { ...sent, body }, answer, seen });
    if (sent.method === "GET")
      this.lastRead.set(sent.from, (this.lastRead.get(sent.from) ?? new Map()).set(sent.url, answer));
    return answer;
  }

  /** What the sender got when they last read the same address. */
  earlierAnswer({ from, url }: Sent): Answer | undefined {
    return this.lastRead.get(from)?.get(url);
  }

  /** The exchanges since this was last called. */
  takeExchanges(): Exchange[] {
    return this.exchanges.splice(0);
  }
}
