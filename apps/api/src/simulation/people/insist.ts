import type { RefusalCode } from "@hamper/domain/refusal";
import { ApiError } from "@hamper/domain/routes/client";
import type { Random } from "@hamper/domain/solver/random";

/** Presses the button again for as long as nothing answers, within reason. */
export async function insist<Result>(press: () => Promise<Result>, triesLeft = 4): Promise<Result> {
  try {
    return await press();
  } catch (error) {
    if (triesLeft > 1 && isUnanswered(error)) return insist(press, triesLeft - 1);
    throw error;
  }
}

/** Sends one intention under one key, however many times it has to be sent. */
export function insistWithKey<Result>(
  random: Random,
  press: (key: string) => Promise<Result>,
): Promise<Result> {
  const key = newKey(random);
  return insist(() => press(key));
}

export function isUnanswered(error: unknown): boolean {
  return error instanceof ApiError && error.code === "unreachable";
}

export function isRefusal(error: unknown, ...codes: RefusalCode[]): boolean {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

/** A UUID that follows from the seed. */
export function newKey(random: Random): string {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => random.below(16).toString(16));
}
