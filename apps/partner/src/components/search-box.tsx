import { maxNameLength } from "@hamper/domain/input/fields";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";

const typingPauseMs = 250;

type Props = { placeholder: string; value?: string; onSearch: (text: string | undefined) => void };

/** Searches when the typing pauses, or on Enter. */
export function SearchBox({ placeholder, value = "", onSearch }: Props): ReactNode {
  // What is being typed, until the search has caught up with it.
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);

  const searchAfterPause = useEffectEvent(onSearch);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => searchAfterPause(draft || undefined), typingPauseMs);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <div className="relative flex w-full items-center md:max-w-sm">
      <Search className="pointer-events-none absolute start-2.5 text-muted" />
      <input
        type="search"
        aria-label={placeholder}
        placeholder={placeholder}
        maxLength={maxNameLength}
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && onSearch(event.currentTarget.value || undefined)}
        className="control text-ellipsis ps-8 placeholder:text-sm"
      />
    </div>
  );
}
