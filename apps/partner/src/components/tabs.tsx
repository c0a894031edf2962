import { m } from "@hamper/messages";
import { Tabs as Parts } from "radix-ui";
import { type ReactNode, useEffect, useRef } from "react";

type Props<Value extends string> = {
  label: string;
  tabs: { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  /** For a screen that is used standing up: taller tabs, and content that fills the height that is left. */
  standing?: boolean;
  /** The chosen tab's content. */
  children: ReactNode;
};

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  standing,
  children,
}: Props<Value>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  // On a phone, the tab in the address may lie beyond the edge.
  useEffect(() => {
    const row = list.current?.getBoundingClientRect();
    const tab = list.current?.querySelector(`[data-value="${value}"]`)?.getBoundingClientRect();
    if (row && tab)
      list.current?.scrollBy(Math.min(0, tab.left - row.left) + Math.max(0, tab.right - row.right), 0);
  }, [value]);
  const column = standing
    ? "flex min-h-0 flex-1 flex-col gap-2.5 [&>[role=tablist]>*]:h-12"
    : "flex flex-col gap-4";
  return (
    <Parts.Root value={value} onValueChange={(next) => onChange(next as Value)} className={column}>
      <Parts.List
        ref={list}
        aria-label={label}
        className="flex shrink-0 overflow-x-auto md:gap-2 shadow-[inset_0_-1px_var(--line)]"
      >
        {tabs.map(({ value, label, count }) => (
          <Parts.Trigger
            key={value}
            data-value={value}
            value={value}
            className="h-10 shrink-0 whitespace-nowrap border-transparent border-b-2 px-1.5 font-medium text-muted tabular-nums -outline-offset-2 hover:text-ink aria-selected:border-brand-text aria-selected:text-ink"
          >
            {count === undefined ? label : m.kit_with_count({ label, count })}
          </Parts.Trigger>
        ))}
      </Parts.List>
      <Parts.Content value={value} className={column}>
        {children}
      </Parts.Content>
    </Parts.Root>
  );
}
