import { parseInput } from "@hamper/domain/input/parse-input";
import { NewApiKey } from "@hamper/domain/partners/api-key";
import type { Command } from "commander";
import { createApiKey } from "../identity/api-keys/api-keys.ts";
import { partnerNamed } from "../identity/partners/partner.ts";
import { withInstallation } from "./with-installation.ts";

export function keyCommands(program: Command): void {
  program
    .command("key")
    .description("keys for the orders API")
    .command("create")
    .description("create a key, and print only the key")
    .option("--partner <slug>", "the laundry, if not the first one")
    .option("--name <name>", "what the dashboard calls the key (default: the channel, or Command line)")
    .option("--channel <name>", "an outside firm, such as a marketplace, which sees only its own orders")
    .action((options: { partner?: string; name?: string; channel?: string }) =>
      withInstallation("Create the key in the dashboard, under API keys.", async (installation) => {
        const partner = await partnerNamed(installation.db, options.partner);
        const { name, scopes, channel } = parseInput(NewApiKey, {
          name: options.name ?? (options.channel?.trim() || "Command line"),
          channel: options.channel,
        });
        const { key } = await createApiKey(installation, partner.id, name, scopes, channel);
        console.log(key);
      }),
    );
}
