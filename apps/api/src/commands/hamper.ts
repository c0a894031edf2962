import { Command } from "commander";
import { backupCommand } from "./commands/backup.ts";
import { demoCommand } from "./commands/demo.ts";
import { keyCommands } from "./commands/key.ts";
import { partnerCommands } from "./commands/partner.ts";
import { restoreCommand } from "./commands/restore.ts";
import { secretCommands } from "./commands/secret.ts";
import { serveCommand } from "./commands/serve.ts";
import { userCommands } from "./commands/user.ts";
import { isOutage, rootCause } from "./database/failures.ts";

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
