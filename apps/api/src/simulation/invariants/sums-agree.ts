import { type SQL, sql } from "drizzle-orm";
import type { Breach, Evidence, Invariant } from "./invariant.ts";

/** What is being added up, as the start of a sentence, and two expressions that must give the same amount. */
export type Sum = [what: string, found: SQL, due: SQL];

type Compared = { name: string; about: string; amounts: [found: number, due: number][] };

/** Sums that must agree on every row of a query, which gives each row an `about`, and a `name` unless it is an order. */
export function sumsAgree(subjects: SQL, sums: Sum[]): Invariant {
  const pairs = sums.map(
    ([, found, due]) => sql`jsonb_build_array(coalesce(${found}, 0), coalesce(${due}, 0))`,
  );
  const query = sql`
    select name, about, jsonb_build_array(${sql.join(pairs, sql`, `)}) as amounts from (${subjects}) subject`;

  return () =>
    async function* ({ rows }: Evidence): AsyncGenerator<Breach> {
      for (const { name, about, amounts } of await rows<Compared>(query))
        for (const [index, [found, due]] of amounts.entries())
          if (found !== due)
            yield { fault: `${name ? `${name}: ` : ""}${sums[index]?.[0]} ${found} fils, not ${due}`, about };
    };
}
