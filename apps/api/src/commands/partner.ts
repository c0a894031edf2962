import type { Command } from "commander";
import { setUpLink } from "../identity/accounts/set-up.ts";
import { addPartner } from "../identity/partners/add-partner.ts";
import { partnerNamed } from "../identity/partners/partner.ts";
import { withInstallation } from "./with-installation.ts";

const instead = "Stop it, run this command, and start it again.";

export function partnerCommands(program: Command): void {
  const partner = program.command("partner").description("the laundries that this installation serves");

  partner
    .command("add <slug>")
    .description("add a laundry, and print its owner's set-up link")
    .requiredOption("--name <name>", "the laundry's name")
    .action((slug: string, { name }: { name: string }) =>
      withInstallation(instead, async (installation) => {
        console.log(await setUpLink(installation, (await addPartner(installation, slug, name)).id));
      }),
    );

  partner
    .command("link <slug>")
    .description("print a new set-up link for a laundry that has no owner yet")
    .action((slug: string) =>
      withInstallation(instead, async (installation) => {
        const link = await setUpLink(installation, (await partnerNamed(installation.db, slug)).id);
        if (!link) throw new Error(`${slug} already has an owner.`);
        console.log(link);
      }),
    );
}
