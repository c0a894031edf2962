import { m } from "@hamper/messages";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { Button } from "../../components/button.tsx";

/** Opens the laundry's own booking page, where what is booked is a practice order. */
export function PracticeButton({ variant }: { variant?: "primary" }): ReactNode {
  const url = new URL(useAccount().bookingUrl);
  url.searchParams.set("practice", "1");
  if (!useMay()("first_day")) return null;
  return (
    <Button asChild variant={variant} icon={ExternalLink}>
      <a href={url.href} target="_blank" rel="noreferrer">
        {m.practice_book()}
      </a>
    </Button>
  );
}
