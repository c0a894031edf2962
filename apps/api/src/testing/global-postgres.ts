import { startPostgres } from "./postgres-server.ts";

/** Starts a throw-away server, unless TEST_POSTGRES_URL names one in which tests may create databases. */
export default async function setUp() {
  if (process.env.TEST_POSTGRES_URL) return;
  const server = await startPostgres();
  process.env.TEST_POSTGRES_URL = server.url;
  return () => server.remove();
}
