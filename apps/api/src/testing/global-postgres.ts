import { startPostgres } from "./postgres-server.ts";

export default async function setUp() {
  const server = await startPostgres();
  process.env.TEST_POSTGRES_URL = server.url;
  return () => server.remove();
}
