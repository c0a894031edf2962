import type { Command } from "commander";
import { eq } from "drizzle-orm";
import { issuePersonalLink } from "../identity/accounts/personal-links.ts";
import { people } from "../identity/people/tables.ts";
import { withInstallation } from "./with-installation.ts";

const instead =
  "Ask another owner for a reset link from the dashboard's Users page, or stop the server, run this command, and start it again.";

export function userCommands(program: Command): void {
  program
    .command("user")
    .description("the people who sign in to the dashboard")
    .command("reset <email>")
    .description("print a one-time link with which a locked-out user chooses a new password")
    .action((email: string) =>
      withInstallation(instead, async (installation) => {
        const { db } = installation;
        const [user] = await db.select().from(people).where(eq(people.email, email.trim().toLowerCase()));
        if (!user) throw new Error(`Nobody signs in as ${email}.`);
        console.log((await issuePersonalLink(installation, db, user)).url);
      }),
    );
}
