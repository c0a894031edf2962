import { m } from "@hamper/messages";
import { errorText } from "@hamper/ui/api";
import type { UseQueryResult } from "@tanstack/react-query";
import { Inbox, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { isRefusal } from "../api.ts";
import { Button } from "./button.tsx";

type EmptyProps = { icon?: LucideIcon; title: string; description?: string; children?: ReactNode };

/** Its children say how to fill the screen. */
export function EmptyState({ icon: Icon = Inbox, title, description, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-4 px-4 py-12">
      <div className="grid size-10 place-items-center rounded-md border bg-canvas text-muted">
        <Icon className="size-5" />
      </div>
      <div className="grid max-w-lg gap-1 text-balance text-center">
        <p className="font-medium">{title}</p>
        {description && <p className="text-muted">{description}</p>}
      </div>
      {children}
    </div>
  );
}

export function LoadingState({ label = m.loading() }: { label?: string }): ReactNode {
  return (
    <div role="status" className="grid gap-5 p-5 motion-safe:animate-pulse">
      <span className="sr-only">{label}</span>
      {["w-1/3", "w-full", "w-5/6", "w-full", "w-2/3"].map((width, line) => (
        <div key={line} className={`h-4 rounded-sm bg-sunken ${width}`} />
      ))}
    </div>
  );
}

type FailedProps = { error: unknown; fallback?: string; onRetry: () => void };

export function FailedState({ error, fallback = m.kit_unreachable(), onRetry }: FailedProps): ReactNode {
  const hopeless = isRefusal(error, "forbidden", "not_found", "link_expired", "invalid");
  return (
    <div role="alert">
      <EmptyState icon={TriangleAlert} title={errorText(error, fallback)}>
        {!hopeless && <Button onClick={onRetry}>{m.retry()}</Button>}
      </EmptyState>
    </div>
  );
}

type LoadedProps<Data> = { query: UseQueryResult<Data>; children: (data: Data) => ReactNode };

/** Shows a query's data once there is some, and keeps showing it when a refresh fails, unless it is gone. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined && !isRefusal(query.error, "not_found")) return children(query.data);
  return query.error ? <FailedState error={query.error} onRetry={() => query.refetch()} /> : <LoadingState />;
}
