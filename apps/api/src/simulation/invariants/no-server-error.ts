import type { Breach, Evidence, Invariant } from "./invariant.ts";

export const noServerError: Invariant = () =>
  async function* ({ failures }: Evidence): AsyncGenerator<Breach> {
    for (const { route, url, cause } of failures)
      yield { fault: `${route} answered 500: ${cause}`, about: url };
  };
