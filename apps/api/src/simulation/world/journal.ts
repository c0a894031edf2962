import { clockText } from "@hamper/domain/time/clock";
import { dubaiDate, dubaiMinute } from "@hamper/domain/time/dubai-time";
import type { Answer, Sender, Sent } from "../people/network.ts";
import type { Step } from "../people/person.ts";
import type { Clock } from "../time/clock.ts";
import type { JobRun } from "../time/work-on-clock.ts";

/** `text` is the same in every run of a seed. `mentions` has the ids and tokens, which are not. */
type Line = { text: string; mentions: string; laundry?: string };

/** A reference names an order only within its laundry. */
export type NamedOrder = { id: string; token: string; reference: string; laundry: string };

/** All that happened in a run, in order. */
export class Journal {
  readonly lines: Line[] = [];
  /** How many times each errand was done, and each mishap struck. */
  readonly tally = new Map<string, number>();

  constructor(private readonly clock: Clock) {}

  errand({ who, errand, about, outcome }: Step): void {
    if (outcome === "done") this.count(errand);
    this.write(`${nameOf(who)}: ${errand} (${about}): ${outcome}`, about, who.laundry);
  }

  /** With no answer, none reached the sender. */
  request(sent: Sent, answer: Answer | undefined, mishap?: string): void {
    if (mishap) this.count(mishap);
    const { data, code = "" } = (answer?.json ?? {}) as { data?: { ref_no?: string } | null; code?: string };
    const path = sent.url.replace(/\?.*/, "").replace(/\/[\w-]{20,}/g, "/…");
    const outcome = answer ? `${answer.status} ${code}`.trim() : "no answer";
    const text = `${nameOf(sent.from)}:   ${sent.method} ${path}${mishap ? ` [${mishap}]` : ""}: ${outcome}`;
    this.write(text, `${sent.url} ${sent.body} ${data?.ref_no}`, sent.from.laundry);
  }

  job({ job, data, error }: JobRun): void {
    this.write(`job ${job}: ${error ? "failed" : "done"}`, JSON.stringify(data));
  }

  mishap(name: string, mentions = everyOrder): void {
    this.count(name);
    this.write(`[${name}]`, mentions);
  }

  /** The steps that mention any of an order's names, and the mishaps that struck everyone. */
  about({ id, token, reference, laundry }: NamedOrder): string[] {
    const concerns = (line: Line): boolean =>
      [everyOrder, id, token].some((name) => line.mentions.includes(name)) ||
      (line.laundry === laundry && line.mentions.includes(reference));
    return this.lines.filter(concerns).map(({ text }) => text);
  }

  private count(name: string): void {
    this.tally.set(name, (this.tally.get(name) ?? 0) + 1);
  }

  private write(text: string, mentions: string, laundry?: string): void {
    const now = this.clock.now();
    this.lines.push({ text: `${dubaiDate(now)} ${clockText(dubaiMinute(now))} ${text}`, mentions, laundry });
  }
}

const everyOrder = "(every order)";

function nameOf({ name, role, laundry }: Sender): string {
  return `${laundry} ${role} ${name}`;
}
