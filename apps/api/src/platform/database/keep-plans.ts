import { type messages, type PGlite, parse, protocol, type QueryOptions } from "@electric-sql/pglite";

export type Query = (text: string, parameters: unknown[], options?: QueryOptions) => Promise<unknown>;

type Kept = { name: string; description: messages.BackendMessage[]; types: number[] };

/** Lists of ids make statements of every length, so the one that has gone unused the longest is let go. */
const mostKept = 300;

const { serialize } = protocol;

/**
 * PGlite's own `query` has PostgreSQL parse, describe and plan a statement every time, which is most of its cost.
 * This one names statements, in PostgreSQL's wire protocol, which then plans afresh only those whose best plan
 * depends on their values. Its caller must hold `runExclusive`.
 */
export function keepingPlans(client: PGlite): Query {
  const kept = new Map<string, Kept>();
  let named = 0;

  const send = (...steps: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    client.execProtocolStream(Buffer.concat([...steps, serialize.sync()]), { syncToFs: false });

  async function prepare(text: string): Promise<Kept> {
    const [oldest] = kept;
    if (oldest && kept.size >= mostKept) {
      kept.delete(oldest[0]);
      await send(serialize.close({ type: "S", name: oldest[1].name }));
    }
    const name = `kept ${named++}`;
    const description = await send(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    return { name, description, types: parse.parseDescribeStatementResults(description) };
  }

  return async (text, parameters, options) => {
    const statement = kept.get(text) ?? (await prepare(text));
    kept.delete(text);
    kept.set(text, statement);

    const values = statement.types.map((type, index) => {
      const value = parameters[index] ?? null;
      return value === null ? null : (client.serializers[type] ?? String)(value);
    });
    const answer = await send(serialize.bind({ statement: statement.name, values }), serialize.execute());
    return parse.parseResults([...statement.description, ...answer], client.parsers, options)[0];
  };
}
