import postgres from "postgres";
import { isOutage } from "./failures.ts";
import { readTls, type Tls } from "./postgres-tls.ts";

/** Finds the first way of connecting that `sslmode` allows and the server accepts. Every connection then takes it. */
export async function reachPostgres(address: string): Promise<{ url: string; ssl: Tls }> {
  const { url, choices } = readTls(address, process.env);
  const failures: NodeJS.ErrnoException[] = [];
  for (const ssl of choices) {
    const client = postgres(url, { ssl, max: 1, connect_timeout: 5 });
    try {
      await client`select 1`;
      return { url, ssl };
    } catch (error) {
      if (isOutage(error as Error)) throw error;
      failures.push(error as Error);
    } finally {
      await client.end();
    }
  }
  const { message } = failures.find(({ code }) => code !== "SSL_NOT_SUPPORTED") ?? failures[0] ?? {};
  throw new Error(`The database at DATABASE_URL could not be opened: ${message}`);
}
