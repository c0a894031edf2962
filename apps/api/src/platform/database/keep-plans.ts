import { type messages, type PGlite, parse, protocol, type QueryOptions } from "@electric-sql/pglite";
import { readAnswer } from "./read-answer.ts";

export type Query = (
  text: string,
  parameters: unknown[],
  options?: QueryOptions,
) => Promise<{ rows: unknown[] }>;

type Kept = { name: string; types: number[]; columns: { name: string; dataTypeID: number }[] };

/** Lists of ids make statements of every length, so the one that has gone unused the longest is let go. */
const mostKept = 300;

const { serialize } = protocol;

/**
 * PGlite's own `query` has PostgreSQL parse, describe and plan a statement every time, which is most of its cost.
 * This one names statements, in PostgreSQL's wire protocol, which then plans afresh only those whose best plan
 * depends on their values. It gives rows alone, and hears no NOTIFY. Its caller must hold `runExclusive`.
 */
export function keepingPlans(client: PGlite): Query {
  const kept = new Map<string, Kept>();
  let named = 0;

  async function prepare(text: string): Promise<Kept> {
    const [oldest] = kept.size >= mostKept ? kept : [];
    if (oldest) kept.delete(oldest[0]);
    const name = `kept ${named++}`;
    const { messages: description } = await client.execProtocol(
      Buffer.concat([
        ...(oldest ? [serialize.close({ type: "S", name: oldest[1].name })] : []),
        serialize.parse({ name, text }),
        serialize.describe({ type: "S", name }),
        serialize.sync(),
      ]),
    );
    const columns =
      description.find(
        (message): message is messages.RowDescriptionMessage => message.name === "rowDescription",
      )?.fields ?? [];
    return { name, types: parse.parseDescribeStatementResults(description), columns };
  }

  return async (text, parameters, { parsers, rowMode } = {}) => {
    const statement = kept.get(text) ?? (await prepare(text));
    kept.delete(text);
    kept.set(text, statement);

    const values = statement.types.map((type, index) => {
      const value = parameters[index] ?? null;
      return value === null ? null : (client.serializers[type] ?? String)(value);
    });
    const answer: Buffer[] = [];
    await client.execProtocolRawStream(
      Buffer.concat([
        serialize.bind({ statement: statement.name, values }),
        serialize.execute(),
        serialize.sync(),
      ]),
      { syncToFs: false, onRawData: (bytes) => answer.push(Buffer.from(bytes)) },
    );

    const rows = readAnswer(Buffer.concat(answer)).map((row) =>
      statement.columns.map(({ name, dataTypeID: type }, index) => {
        const parser = parsers?.[type] ?? client.parsers[type];
        const written = row[index] ?? null;
        const value = written !== null && parser ? parser(written, type) : written;
        return rowMode === "array" ? value : [name, value];
      }),
    );
    return { rows: rowMode === "array" ? rows : rows.map(Object.fromEntries) };
  };
}
