import { Refusal } from "../refusal.ts";

/** What `attempt` was refused with, or null if it went through. */
export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message, field: error.field };
  }
}
