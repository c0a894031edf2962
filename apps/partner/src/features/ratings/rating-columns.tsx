import { formatList } from "@hamper/domain/language/format-list";
import type { Rating, RatingSortKey } from "@hamper/domain/ratings/rating";
import { m } from "@hamper/messages";
import { CallLink, CustomerCell, Instant } from "../../components/orders/cells.tsx";
import { OrderLink } from "../../components/orders/order-link.tsx";
import type { Column } from "../../components/table/column.ts";
import { StarRow } from "./star-row.tsx";

export function ratingColumns(): Column<Rating, RatingSortKey>[] {
  return [
    {
      header: m.jobs_reference(),
      sort: "reference",
      card: "title",
      cell: ({ order }) => <OrderLink order={order} />,
    },
    {
      header: m.rating_column(),
      sort: "stars",
      card: "corner",
      cell: ({ stars }) => <StarRow stars={stars} />,
    },
    {
      header: m.rating_comment(),
      sort: "comment",
      className: "w-2/5 min-w-40",
      cell: ({ comment }) => comment && <bdi className="wrap-anywhere whitespace-pre-line">{comment}</bdi>,
    },
    {
      header: m.customer(),
      sort: "customer",
      className: "max-w-48",
      cell: ({ order }) => <CustomerCell order={order} />,
    },
    {
      header: m.rating_technician(),
      sort: "technician",
      fold: { under: "stars", turn: 2 },
      className: "min-w-32",
      cell: ({ technicians }) => formatList(technicians.map(({ name }) => name)),
    },
    {
      header: m.rating_rated(),
      sort: "created",
      fold: { under: "reference", turn: 1 },
      cell: ({ createdAt }) => <Instant at={createdAt} />,
    },
    {
      header: m.jobs_actions(),
      hideHeader: true,
      align: "end",
      card: "corner",
      cell: ({ order }) => <CallLink order={order} />,
    },
  ];
}
