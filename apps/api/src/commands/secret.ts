import type { Command } from "commander";
import { acceptSecret, countUnreadable } from "./check-secret.ts";
import { withInstallation } from "./with-installation.ts";

export function secretCommands(program: Command): void {
  program
    .command("secret")
    .description("the secret that encrypts Stripe keys and webhook secrets")
    .command("accept")
    .description("go on with the present secret, when the old one is lost")
    .action(() =>
      withInstallation("It has accepted its secret already.", async (installation) => {
        await acceptSecret(installation);
        console.log(
          (await countUnreadable(installation)) === 0
            ? "This secret opens every credential. There is nothing to enter again."
            : "Accepted. Start Hamper, then enter the Stripe keys again and give each webhook a new signing secret, under Business Settings. Saved cards and waiting deliveries are kept.",
        );
      }),
    );
}
