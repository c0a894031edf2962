import { Command } from "commander";
import { isOutage, rootCause } from "../platform/database/failures.ts";
import { backupCommand } from "./backup.ts";
import { demoCommand } from "./demo.ts";
import { keyCommands } from "./key.ts";
import { partnerCommands } from "./partner.ts";
import { restoreCommand } from "./restore.ts";
import { secretCommands } from "./secret.ts";
import { serveCommand } from "./serve.ts";
import { userCommands } from "./user.ts";

// Whatever we write holds customers' details, and is for this user alone.
process.umask(0o077);

const program = new Command("hamper").description("Laundry pickup and delivery: widget, dashboard and API");

for (const addCommand of [
  serveCommand,
  demoCommand,
  partnerCommands,
  keyCommands,
  userCommands,
  backupCommand,
  restoreCommand,
  secretCommands,
])
  addCommand(program);

await program.parseAsync().catch((error: Error) => {
  const { message, code } = rootCause(error);
  program.error(isOutage(error) ? `The database at DATABASE_URL cannot be reached (${code}).` : message);
});
