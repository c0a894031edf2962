import { isKeyUsed } from "@hamper/ui/api";
import { ignoreSecondClick } from "@hamper/ui/ignore-second-click";
import { randomId } from "@hamper/ui/random-id";
import { readKept, writeKept } from "./kept.ts";

type Try = { intent: string; key: string };

type Write = {
  token: string;
  /** Each part of the page has one key at a time. */
  part: string;
  /** Another intent is another request. A form has none, so that an edit after a lost answer is no second one. */
  intent?: unknown;
};

/** For a browser that keeps nothing. */
const tries = new Map<string, Try | undefined>();

/** Gives `send` a key that stays the same until it succeeds, even through a reload, so that a repeat counts once. */
export async function writeOnce<Data>(
  { token, part, intent = null }: Write,
  send: (key: string) => Promise<Data>,
): Promise<Data> {
  const name = nameOf({ token, part });
  const fresh = { intent: JSON.stringify(intent), key: randomId() };
  const last = tries.get(name) ?? readKept<Try>(name);
  const attempt = last?.intent === fresh.intent ? last : fresh;
  keep(name, attempt);
  ignoreSecondClick();
  try {
    const data = await send(attempt.key);
    keep(name, undefined);
    return data;
  } catch (error) {
    if (isKeyUsed(error)) keep(name, undefined);
    throw error;
  }
}

export function forgetTry(write: Write): void {
  keep(nameOf(write), undefined);
}

function nameOf({ token, part }: Write): string {
  return `order ${token} ${part} key`;
}

function keep(name: string, attempt?: Try): void {
  tries.set(name, attempt);
  writeKept(name, attempt);
}
