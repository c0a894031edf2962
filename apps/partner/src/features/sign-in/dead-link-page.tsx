import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { rememberedAccount } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";
import { EntryPage } from "../../components/entry-page.tsx";

/** People keep their one-time link as a bookmark, so whoever is still signed in is shown the way on. */
export function DeadLinkPage({ advice }: { advice: string }): ReactNode {
  const account = rememberedAccount();
  return (
    <EntryPage title={m.entry_link_dead_title()} description={advice}>
      <Button asChild variant="primary" size="lg" className="self-center">
        {account ? (
          <Link to={account.role === "technician" ? "/stops" : "/"}>
            {m.welcome_continue_as({ name: account.firstName })}
          </Link>
        ) : (
          <Link to="/sign-in">{m.entry_sign_in()}</Link>
        )}
      </Button>
    </EntryPage>
  );
}
