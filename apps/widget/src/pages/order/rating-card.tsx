import { api } from "../../api.ts";
import { writeOnce } from "./write-once.ts";
import "./rating-card.css";
import { maxCommentLength } from "@hamper/domain/input/fields";
import { type Stars, starLabels, starLevels } from "@hamper/domain/ratings/stars";
import { m } from "@hamper/messages";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button.tsx";
import { TextField } from "../../components/text-field.tsx";
import { useOrderLink } from "./order-link.ts";
import { useAttempt } from "./use-attempt.tsx";
import { useKept } from "./use-kept.ts";

const worstFirst = starLevels.toReversed();

export function RatingCard(): ReactNode {
  const { rating, canRate } = useOrderLink();
  if (!rating) return canRate && <RatingForm />;
  return (
    <section className="card stack tight screen-only">
      <div className="card-heading">
        <h2>{m.link_rating_thanks()}</h2>
        <span className="stars" role="img" aria-label={m.rating_out_of(rating)}>
          {worstFirst.map((level) => (
            <Star key={level} data-lit={level <= rating.stars} />
          ))}
        </span>
      </div>
      {rating.comment && (
        <p className="muted words" dir="auto">
          {rating.comment}
        </p>
      )}
    </section>
  );
}

function RatingForm(): ReactNode {
  const { token, refresh } = useOrderLink();
  const { busy, failure, run } = useAttempt();
  const [stars, setStars] = useKept<Stars | undefined>("stars", undefined);
  const [comment, setComment] = useKept("rating", "");
  return (
    <section className="card stack asking screen-only">
      <div className="card-heading">
        <h2>{m.link_rating_title()}</h2>
        {stars && <span className="muted">{starLabels[stars]()}</span>}
      </div>
      <fieldset className="stars" aria-label={m.link_rating_title()}>
        {worstFirst.map((level) => (
          <label key={level}>
            <input
              type="radio"
              name="stars"
              aria-label={m.rating_out_of({ stars: level })}
              checked={level === stars}
              onChange={() => setStars(level)}
            />
            <Star data-lit={level <= (stars ?? 0)} />
          </label>
        ))}
      </fieldset>
      {stars && (
        <>
          <TextField
            multiline
            optional
            dir="auto"
            label={m.rating_comment()}
            maxLength={maxCommentLength}
            value={comment}
            onChange={setComment}
          />
          {failure}
          <Button
            look="primary"
            busy={busy}
            onClick={() =>
              run(() =>
                writeOnce({ token, part: "rating" }, (key) =>
                  api("POST /api/order-links/:token/rating", {
                    params: { token },
                    body: { stars, comment },
                    key,
                  }),
                ).finally(refresh),
              )
            }
          >
            {m.link_rating_send()}
          </Button>
        </>
      )}
    </section>
  );
}
