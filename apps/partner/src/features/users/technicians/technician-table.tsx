import { formatNumber } from "@hamper/domain/language/format-number";
import type { Technician } from "@hamper/domain/people/technician";
import { matchesSearch } from "@hamper/domain/search/matches-search";
import { m } from "@hamper/messages";
import { PhoneNumber } from "@hamper/ui/phone-number";
import { QrCode, Truck } from "lucide-react";
import type { ReactNode } from "react";
import { AverageRating } from "../../../components/average-rating.tsx";
import { Button } from "../../../components/button.tsx";
import { NoMatch } from "../../../components/no-match.tsx";
import { EmptyState } from "../../../components/states.tsx";
import type { Column } from "../../../components/table/column.ts";
import { DataTable } from "../../../components/table/data-table.tsx";
import { PersonStatus } from "../person-status.tsx";
import { useUsersSearch } from "../users-search.ts";
import { TechnicianActions } from "./technician-actions.tsx";

type Props = { all: Technician[]; onLink: (technician: Technician) => void };

export function TechnicianTable({ all, onLink }: Props): ReactNode {
  const [{ q = "", show }, change] = useUsersSearch();
  const found = all.filter(({ active, name, phone }) => active === !show && matchesSearch(q, [name, phone]));

  const advice = show ? m.technicians_none_inactive() : m.technicians_empty_hint();
  return (
    <DataTable
      label={m.technicians()}
      columns={technicianColumns(onLink)}
      rows={found}
      rowLabel={({ name }) => name}
      empty={
        q ? (
          <NoMatch onClear={() => change({ q: undefined })} />
        ) : (
          <EmptyState icon={Truck} title={m.technicians_empty()} description={advice} />
        )
      }
      paging={{ total: found.length }}
    />
  );
}

function technicianColumns(onLink: Props["onLink"]): Column<Technician>[] {
  return [
    {
      header: m.panel_name(),
      sort: "name",
      sortValue: ({ name }) => name,
      card: "title",
      cell: ({ name }) => <bdi className="wrap-anywhere font-medium">{name}</bdi>,
    },
    {
      header: m.rating_column(),
      sort: "rating",
      sortValue: ({ rating }) => rating,
      align: "end",
      cell: ({ rating }) => <AverageRating stars={rating} />,
    },
    {
      header: m.technicians_reviews(),
      sort: "reviews",
      sortValue: ({ reviews }) => reviews,
      align: "end",
      className: "pe-10",
      cell: ({ reviews }) => formatNumber(reviews),
    },
    {
      header: m.technicians_phone(),
      sort: "phone",
      sortValue: ({ phone }) => phone,
      cell: ({ phone }) => (
        <a href={`tel:${phone}`} className="hover:underline">
          <PhoneNumber e164={phone} />
        </a>
      ),
    },
    {
      header: m.jobs_status(),
      sort: "status",
      sortValue: ({ active }) => Number(!active),
      cell: ({ active }) => <PersonStatus status={active ? "active" : "inactive"} />,
    },
    {
      header: m.jobs_actions(),
      hideHeader: true,
      card: "footer",
      cell: (technician) => (
        <div className="flex justify-end gap-1">
          {technician.active && (
            <Button size="sm" icon={QrCode} onClick={() => onLink(technician)}>
              {m.technicians_link()}
            </Button>
          )}
          <TechnicianActions technician={technician} />
        </div>
      ),
    },
  ];
}
