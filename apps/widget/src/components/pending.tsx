import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import type { ReactNode } from "react";
import { Placeholder } from "./placeholder.tsx";

/** The placeholder for a call to the API. It brings in the client, which the iframe's first screen does without. */
export function Pending({ error, retry }: { error?: unknown; retry: () => void }): ReactNode {
  return (
    <Placeholder failure={error ? errorText(error, m.booking_load_failed()) : undefined} retry={retry} />
  );
}
