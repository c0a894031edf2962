import { describeMoment } from "@hamper/domain/time/describe-time";
import { m } from "@hamper/messages";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { restoreQuery } from "./queries.ts";

/** Stands over every office screen after a restore, until an owner has checked it. It blocks nothing. */
export function RestoreBanner(): ReactNode {
  const may = useMay();
  const { data: restore } = useQuery({ ...restoreQuery, enabled: may("office") });
  if (!restore || restore.check) return null;
  return (
    <p role="status" className="bg-warning-soft px-4 py-1.5 text-center text-warning print:hidden">
      {m.restore_banner({ moment: describeMoment(new Date(restore.backupMadeAt)) })}{" "}
      {may("all_data") ? (
        <Link to="/settings/backup" className="whitespace-nowrap font-medium underline">
          {m.restore_review()}
        </Link>
      ) : (
        m.restore_owner_reviews()
      )}
    </p>
  );
}
