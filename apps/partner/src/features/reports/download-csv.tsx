import { m } from "@hamper/messages";
import { type Query, withQuery } from "@hamper/ui/api";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";

export function DownloadCsv({ report, query }: { report: "cash-up" | "sales"; query: Query }): ReactNode {
  return (
    <Button asChild icon={Download}>
      <a download href={withQuery(`/api/reports/${report}.csv`, query)}>
        {m.reports_download()}
      </a>
    </Button>
  );
}
