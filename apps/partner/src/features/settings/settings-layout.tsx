import { m } from "@hamper/messages";
import { Link, Outlet, useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { bringIntoView } from "../../components/bring-into-view.ts";
import { settingsPages } from "./settings-pages.ts";

export function SettingsLayout(): ReactNode {
  const may = useMay();
  const current = useLocation({ select: ({ pathname }) => pathname });
  return (
    <div className="mx-auto flex max-w-5xl flex-col has-data-wide:max-w-[96rem] lg:flex-row lg:items-start">
      <nav
        aria-label={m.settings_title()}
        className="flex shrink-0 gap-0.5 p-2 max-lg:overflow-x-auto max-lg:border-b lg:sticky lg:top-12 lg:w-52 lg:flex-col lg:py-6 lg:ps-4 print:hidden"
      >
        <p className="px-2.5 py-1.5 font-medium text-muted text-xs max-lg:hidden">{m.settings_title()}</p>
        {settingsPages
          .filter(({ permission }) => may(permission))
          .map(({ to, params, label, icon: Icon }) => (
            <Link
              key={to}
              to={to}
              params={params}
              ref={to === current ? bringIntoView : undefined}
              className="flex h-10 shrink-0 items-center gap-2 rounded-sm px-2.5 font-medium text-muted -outline-offset-2 hover:bg-canvas hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:text-ink lg:h-8"
            >
              <Icon />
              {label()}
            </Link>
          ))}
      </nav>
      <div className="min-w-0 flex-1">
        <Outlet />
      </div>
    </div>
  );
}
