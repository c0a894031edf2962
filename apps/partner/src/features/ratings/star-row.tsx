import { starLevels } from "@hamper/domain/ratings/stars";
import { m } from "@hamper/messages";
import { Star } from "lucide-react";
import type { ReactNode } from "react";

export function StarRow({ stars }: { stars: number }): ReactNode {
  return (
    <span role="img" aria-label={m.rating_out_of({ stars })} className="inline-flex gap-0.5 align-middle">
      {starLevels.toReversed().map((level) => (
        <Star key={level} className={level <= stars ? "fill-gold text-gold" : "text-line-strong"} />
      ))}
    </span>
  );
}
