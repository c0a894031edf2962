import type { Breach, Evidence, Invariant } from "./invariant.ts";

export const noServerError: Invariant = () =>
  async function* ({ crashes }: Evidence): AsyncGenerator<Breach> {
    for (const { where, about, cause } of crashes) yield { fault: `${where} crashed: ${cause}`, about };
  };
