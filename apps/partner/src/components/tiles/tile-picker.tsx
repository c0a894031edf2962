import { maxNameLength } from "@hamper/domain/input/fields";
import { nameIn } from "@hamper/domain/language/name-in";
import { m } from "@hamper/messages";
import { Plus, Search, SearchX } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type RefObject, useId, useRef } from "react";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { EmptyState } from "../states.tsx";
import { Tabs } from "../tabs.tsx";
import { Categories } from "./categories.tsx";
import { arrowStep, hasKeyboard, isTyping, useEscape } from "./keys.ts";
import { TileGrid } from "./tile-grid.tsx";
import { useHeldSubmit } from "./use-held-submit.ts";
import { type Counting, usePicking } from "./use-picking.ts";

type Props = Counting & {
  /** The search box, for the owner to hand the focus back to. */
  searchRef: RefObject<HTMLInputElement | null>;
  /** Offers something that is not on the list, with what has been typed for it. */
  onOther?: (typed: { name: string; count: string }) => void;
  /** Gives it its height, within which the tiles scroll. */
  className?: string;
};

/** Picks from a price list by touch, or by typing a count, a few letters and Enter. An idle Enter is left to its form. */
export function TilePicker({ searchRef, onOther, className, ...counting }: Props): ReactNode {
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  const picking = usePicking(counting);
  const { services, serviceId, category, typed, entry, shown, active, problem, show, pick } = picking;
  const isBusy = typed !== "" || active >= 0;
  useEscape(isBusy, () => show({ typed: "" }));
  useHeldSubmit(searchRef, typed.trim() !== "", () =>
    show({ problem: m.tiles_not_added({ typed: typed.trim() }), moved: picking.moved }),
  );

  function onSearchKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = grid.current ? arrowStep(event, grid.current) : 0;
    const turn = { PageDown: 1, PageUp: -1 }[event.key];
    if (event.key === "Enter" && (isBusy || event.repeat)) {
      if (shown[active]) pick(shown[active]);
    } else if (step) {
      show({ moved: active < 0 ? 0 : Math.max(0, active + step) });
    } else if (turn) {
      const next = services.findIndex(({ id }) => id === serviceId) + turn;
      show({ serviceId: services.at(next % services.length)?.id });
    } else return;
    event.preventDefault();
  }

  function other(): void {
    onOther?.({ name: entry.words, count: entry.count });
    show({ typed: "" });
  }

  return (
    <fieldset
      aria-label={m.tiles_picker()}
      className={classes("flex min-w-0 flex-col gap-1.5", className)}
      onKeyDown={(event) => isTyping(event) && searchRef.current?.focus()}
    >
      <div className="flex gap-2">
        <div className="relative flex flex-1 items-center">
          <Search className="pointer-events-none absolute start-3 text-muted" />
          <input
            ref={searchRef}
            role="combobox"
            aria-label={m.tiles_search()}
            aria-expanded={shown.length > 0}
            aria-controls={id}
            aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
            aria-describedby={`${id}-hint`}
            placeholder={m.tiles_search()}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            // biome-ignore lint/a11y/noAutofocus: Counting starts here, and every keystroke counts.
            autoFocus={hasKeyboard()}
            maxLength={maxNameLength}
            className="control min-h-11 ps-9 text-base max-sm:placeholder:text-sm md:min-h-10"
            value={typed}
            onChange={({ target }) => picking.type(target.value)}
            onKeyDown={onSearchKey}
          />
        </div>
        {onOther && (
          <Button size="lg" icon={Plus} className="max-sm:[&>svg]:hidden" onClick={other}>
            {m.itemise_other()}
          </Button>
        )}
      </div>
      <p id={`${id}-hint`} aria-live="polite" className="text-muted text-xs">
        {problem ? (
          <span className="text-danger">{problem}</span>
        ) : hasKeyboard() ? (
          m.tiles_hint()
        ) : (
          m.tiles_hint_touch()
        )}
      </p>
      <Tabs
        standing
        label={m.services()}
        tabs={services.map((service) => ({ value: service.id, label: nameIn(service) }))}
        value={serviceId}
        onChange={(serviceId) => show({ serviceId, typed: entry.words ? "" : typed })}
      >
        {!entry.found && (
          <Categories
            categories={picking.categories}
            value={category}
            onChange={(category) => show({ category })}
          />
        )}
        {shown.length > 0 ? (
          <TileGrid
            key={`${serviceId} ${category} ${entry.words}`}
            id={id}
            ref={grid}
            tiles={shown}
            counts={counting.counts}
            active={active}
            mixed={entry.found !== undefined}
            onPick={pick}
          />
        ) : (
          <EmptyState icon={SearchX} title={entry.takesOff ? m.tiles_none_counted() : m.tiles_no_match()} />
        )}
      </Tabs>
      <p aria-live="polite" className="sr-only">
        {picking.said}
      </p>
    </fieldset>
  );
}
