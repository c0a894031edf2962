import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { EntryPage } from "../../components/entry-page.tsx";

export function NotFoundPage(): ReactNode {
  return (
    <EntryPage title={m.not_found_title()}>
      <Button asChild variant="primary" className="self-center">
        <Link to="/">{m.not_found_home()}</Link>
      </Button>
    </EntryPage>
  );
}
