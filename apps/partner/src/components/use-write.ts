import { isKeyUsed } from "@hamper/ui/api";
import { randomId } from "@hamper/ui/random-id";
import {
  type DistributiveOmit,
  hashKey,
  type UseMutationOptions,
  type UseMutationResult,
  useMutation,
} from "@tanstack/react-query";
import { useEffect, useState } from "react";

type Options<Data, Intent, Context> = Omit<UseMutationOptions<Data, Error, Intent, Context>, "mutationFn"> & {
  /** Passes the key on: `api("POST …", { body, key })`. */
  send: (intent: Intent, key: string) => Promise<Data>;
  /** What makes two presses the same, where that is not simply the argument of `mutate`. */
  identify?: (intent: Intent) => unknown;
  /** What the screen shows of the thing that is changed. Once that changes, the same press is a new request. */
  shown?: unknown;
};

export type Write<Data, Intent, Context = unknown> = DistributiveOmit<
  UseMutationResult<Data, Error, Intent, Context>,
  "mutateAsync"
>;

type Try = { name: string; key: string; isUnderWay: boolean };

/**
 * `useMutation` for a write that is not a form's. Pressing again while it is under way does nothing, and after a
 * failure sends the same key, so that it counts once. A success, or another intent, ends the key.
 */
export function useWrite<Data, Intent = void, Context = unknown>({
  send,
  identify = (intent) => intent,
  shown,
  ...options
}: Options<Data, Intent, Context>): Write<Data, Intent, Context> {
  const [tries] = useState(() => new Map<string, Try>());
  const nameOf = (intent: Intent): string => hashKey([identify(intent)]);

  const shownName = hashKey([shown]);
  useEffect(() => endKeys(tries), [tries, shownName]);

  function tryFor(intent: Intent): Try {
    const name = nameOf(intent);
    // On, off and on again is a new request, even if the answer to the first was lost.
    endKeys(tries, name);
    const attempt = tries.get(name) ?? { name, key: randomId(), isUnderWay: false };
    tries.set(name, attempt);
    return attempt;
  }

  const mutation = useMutation({
    ...options,
    async mutationFn(intent: Intent): Promise<Data> {
      const attempt = tryFor(intent);
      try {
        const data = await send(intent, attempt.key);
        tries.delete(attempt.name);
        return data;
      } catch (error) {
        if (isKeyUsed(error)) tries.delete(attempt.name);
        throw error;
      } finally {
        attempt.isUnderWay = false;
      }
    },
  });

  function mutate(...press: Parameters<typeof mutation.mutate>): void {
    const attempt = tryFor(press[0] as Intent);
    if (attempt.isUnderWay) return;
    attempt.isUnderWay = true;
    mutation.mutate(...press);
  }

  return { ...mutation, mutate };
}

function endKeys(tries: Map<string, Try>, except?: string): void {
  for (const { name, isUnderWay } of tries.values()) if (name !== except && !isUnderWay) tries.delete(name);
}
