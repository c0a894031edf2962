import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { classes } from "./classes.ts";

type Props = {
  title: string;
  description?: string;
  /** Stands beside the title. */
  badge?: ReactNode;
  breadcrumb?: ReactNode;
  actions?: ReactNode;
  /** For forms and reading, which a wide screen would stretch. */
  narrow?: boolean;
  children: ReactNode;
};

/** A screen: its heading and buttons, then its parts in a column. */
export function Page({ title, description, badge, breadcrumb, actions, narrow, children }: Props): ReactNode {
  return (
    <div className={classes("mx-auto flex w-full flex-col gap-4 p-4 md:p-6", narrow && "max-w-3xl")}>
      <title>{m.kit_page_title({ title })}</title>
      {breadcrumb}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="grid flex-1 basis-64 gap-1">
          <div className="flex items-center gap-2">
            <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
            {badge}
          </div>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
