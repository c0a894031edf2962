import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Section } from "../../components/section.tsx";
import { useRatings } from "./queries.ts";
import { StarRow } from "./star-row.tsx";

/** An order's rating, in its panel, once it has one. */
export function RatingSection({ order }: { order: { id: string } }): ReactNode {
  const rating = useRatings({ orderId: order.id }).data?.data.find(({ id }) => id === order.id);
  if (!rating) return null;
  return (
    <Section title={m.rating_column()} actions={<StarRow stars={rating.stars} />}>
      <p dir="auto" className="wrap-anywhere whitespace-pre-line empty:hidden">
        {rating.comment}
      </p>
    </Section>
  );
}
