import { type ReactNode, useId } from "react";

/** A heading over cards that stand on the page itself. */
export function CardGroup({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3 pb-2">
      <div>
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {hint && <p className="text-muted text-xs">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(16.5rem,1fr))] gap-3">{children}</ul>;
}
