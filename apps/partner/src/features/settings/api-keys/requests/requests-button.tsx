import type { ApiKey } from "@hamper/domain/partners/api-key";
import { m } from "@hamper/messages";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../components/button.tsx";
import { RequestsSheet } from "./requests-sheet.tsx";

export function RequestsButton({ apiKey }: { apiKey: Pick<ApiKey, "id" | "name"> }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" aria-label={m.requests_of({ name: apiKey.name })} onClick={() => setOpen(true)}>
        {m.requests_title()}
      </Button>
      {open && <RequestsSheet apiKey={apiKey} onClose={() => setOpen(false)} />}
    </>
  );
}
