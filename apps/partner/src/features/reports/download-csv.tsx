import { m } from "@hamper/messages";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";

export function DownloadCsv({ url }: { url: string }): ReactNode {
  return (
    <Button asChild icon={Download}>
      <a download href={url}>
        {m.reports_download()}
      </a>
    </Button>
  );
}
