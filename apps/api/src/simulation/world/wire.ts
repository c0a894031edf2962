import { type Answer, injectInto, type Network, type Sender, type Sent } from "../people/network.ts";
import type { Server } from "./server.ts";

/** A request that reached the server, and its answer, whether or not that got back. */
export type Exchange = { sent: Sent; answer: Answer };

/** What lies between people and the server. */
export class Wire {
  /** Those whose phones have no signal now. */
  readonly cutOff = new Set<Sender>();
  private readonly inject: Network;
  private readonly exchanges: Exchange[] = [];
  private readonly lastRead = new WeakMap<Sender, Map<string, Answer>>();

  constructor(server: Server) {
    this.inject = injectInto(() => server.app);
  }

  async deliver(sent: Sent): Promise<Answer> {
    const answer = await this.inject(sent);
    this.exchanges.push({ sent, answer });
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
