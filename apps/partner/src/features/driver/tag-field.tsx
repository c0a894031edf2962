import { describeDay } from "@hamper/domain/time/describe-time";
import { bagsToLoad } from "@hamper/domain/vans/loading";
import type { TagReading } from "@hamper/domain/vans/read-tag";
import { m } from "@hamper/messages";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Banner } from "../../components/banner.tsx";
import { Button } from "../../components/button.tsx";
import { beep } from "./beep.ts";
import { useBagChecks } from "./use-bag-checks.ts";
import { useScanner } from "./use-scanner.ts";

/** Takes one bag's tag, typed or scanned, and says whether the bag belongs in this van. */
export function TagField({ now }: { now: Date }): ReactNode {
  const { checkTag } = useBagChecks();
  const [typed, setTyped] = useState("");
  const [reading, setReading] = useState<TagReading>();

  async function check(code: string): Promise<void> {
    if (!code.trim()) return;
    setTyped("");
    const next = await checkTag(code);
    setReading(next);
    beep(next?.verdict === "load");
  }
  useScanner(check);

  return (
    <form
      className="grid gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        void check(typed);
      }}
    >
      <div className="flex gap-2">
        <input
          type="text"
          className="control h-11! min-w-0 flex-1"
          aria-label={m.van_tag()}
          placeholder={m.van_tag()}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="done"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" size="lg" className="h-11!">
          {m.van_tag_check()}
        </Button>
      </div>
      {/* Its room is kept, so that the rows do not move under the thumb. */}
      <div className="grid min-h-14 text-sm" aria-live="polite">
        {reading ? (
          <Verdict reading={reading} now={now} />
        ) : (
          <p className="self-center text-muted">{m.van_load_hint()}</p>
        )}
      </div>
    </form>
  );
}

function Verdict({ reading, now }: { reading: TagReading; now: Date }): ReactNode {
  if (reading.verdict === "not_theirs") return <Banner tone="danger">{m.van_tag_not_theirs()}</Banner>;
  const { verdict, stop } = reading;
  const { reference } = stop;
  switch (verdict) {
    case "load":
      return (
        <Banner tone="success" icon={CircleCheck}>
          {m.van_tag_loaded({ reference, bag: stop.bagsLoaded ?? 0, bags: bagsToLoad(stop) })}
        </Banner>
      );
    case "all_in":
      return <Banner tone="warning">{m.van_tag_all_in({ reference })}</Banner>;
    case "held":
      return <Banner tone="danger">{m.van_tag_held({ reference })}</Banner>;
    case "not_today":
      return (
        <Banner tone="danger">
          {m.van_tag_not_today({ reference, day: describeDay(stop.date, now, stop.evening) })}
        </Banner>
      );
    case "ended":
      return <Banner tone="danger">{m.van_tag_ended({ reference })}</Banner>;
  }
}
