import { ratingSortKeys } from "@hamper/domain/ratings/rating";
import { ratingWindowDays } from "@hamper/domain/ratings/rating-rules";
import { m } from "@hamper/messages";
import { useSearch } from "@tanstack/react-router";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { SelectField } from "../../components/form/fields.tsx";
import { NoMatch } from "../../components/no-match.tsx";
import { useOpenOrder } from "../../components/orders/order-link.tsx";
import { Page } from "../../components/page.tsx";
import { EmptyState, Loaded } from "../../components/states.tsx";
import { DataTable } from "../../components/table/data-table.tsx";
import { useSort } from "../../components/table/use-sort.ts";
import { useSearchChange } from "../../components/use-search-change.ts";
import { cursorOf } from "../../search-param.ts";
import { useRatableTechnicians, useRatingSummary, useRatings } from "./queries.ts";
import { ratingColumns } from "./rating-columns.tsx";
import { RatingLevels } from "./rating-levels.tsx";
import type { RatingSearch } from "./rating-search.ts";

export function RatingsPage(): ReactNode {
  const { stars, technicianId, page } = useSearch({ from: "/_shell/ratings" });
  const { filter } = useSearchChange<RatingSearch>();
  const ratings = useRatings({ stars, technicianId, sort: useSort(ratingSortKeys), cursor: cursorOf(page) });
  const summary = useRatingSummary({ technicianId }).data;
  const technicians = useRatableTechnicians().data ?? [];
  const openOrder = useOpenOrder();
  const listed = stars ? summary?.levels.find((level) => String(level.stars) === stars) : summary;

  const technicianChoice = (
    <SelectField
      hideLabel
      label={m.rating_technician()}
      className="w-56"
      value={technicianId ?? ""}
      onChange={(value) => filter({ technicianId: value || undefined })}
      options={[
        { value: "", label: m.all_technicians() },
        ...technicians.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
  const empty =
    stars || technicianId || page ? (
      <NoMatch onClear={() => filter({ stars: undefined, technicianId: undefined })} />
    ) : (
      <EmptyState
        icon={Star}
        title={m.rating_empty()}
        description={m.rating_empty_hint({ days: ratingWindowDays })}
      />
    );
  return (
    <Page title={m.rating_title()} description={m.rating_description()} actions={technicianChoice}>
      {summary && <RatingLevels summary={summary} selected={stars} onSelect={(stars) => filter({ stars })} />}
      <Loaded query={ratings}>
        {({ data, nextCursor }) => (
          <DataTable
            view={[stars, technicianId, page]}
            label={m.rating_title()}
            columns={ratingColumns()}
            rows={data}
            rowLabel={({ order }) => order.ref_no}
            onOpen={({ order }) => openOrder(order.id)}
            empty={empty}
            paging={{ nextCursor, stale: ratings.isPlaceholderData, total: listed?.count }}
          />
        )}
      </Loaded>
    </Page>
  );
}
