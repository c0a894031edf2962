import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { classes } from "../../components/classes.ts";
import type { Destination } from "../../components/destination.ts";
import { Drawer } from "./drawer.tsx";
import { sidebarGroups } from "./navigation.ts";
import { OrderTools } from "./order-tools.tsx";
import type { SidebarState } from "./use-sidebar.ts";

const entryLook =
  "flex h-10 items-center gap-2.5 whitespace-nowrap rounded-sm px-2 font-medium text-muted -outline-offset-2 hover:bg-sunken hover:text-ink aria-[current=page]:bg-line aria-[current=page]:text-ink md:h-8";

export function Sidebar({ open, mobile, toggle, onFind }: SidebarState & { onFind: () => void }): ReactNode {
  if (!mobile) {
    return (
      <div
        className={classes(
          "sticky top-0 h-dvh shrink-0 shadow-[inset_-1px_0_var(--line)] motion-safe:transition-[width] rtl:shadow-[inset_1px_0_var(--line)] print:hidden",
          open ? "w-64" : "w-12",
        )}
      >
        <Navigation collapsed={!open} onFind={onFind} />
      </div>
    );
  }
  return (
    open && (
      <Drawer onClose={toggle}>
        <Navigation onLeave={toggle} onFind={onFind} />
      </Drawer>
    )
  );
}

type NavigationProps = { collapsed?: boolean; onLeave?: () => void };

function Navigation({ collapsed, onLeave, onFind }: NavigationProps & { onFind: () => void }): ReactNode {
  const { partner, bookingUrl } = useAccount();
  const may = useMay();
  const groups = sidebarGroups
    .map((group) => ({ ...group, entries: group.entries.filter(({ permission }) => may(permission)) }))
    .filter(({ entries }) => entries.length > 0);

  return (
    <nav
      aria-label={m.shell_navigation()}
      className="flex h-full flex-col gap-3 overflow-y-auto overflow-x-hidden px-2 pb-2"
    >
      <div className="flex h-12 shrink-0 items-center gap-2 ps-1 max-md:pe-10">
        <span
          aria-hidden
          className="grid size-6 shrink-0 place-items-center rounded-sm bg-brand font-semibold text-on-brand text-xs"
        >
          {[...partner.name][0]}
        </span>
        <bdi className={collapsed ? "sr-only" : "truncate font-semibold"}>{partner.name}</bdi>
      </div>
      {may("office") && <OrderTools collapsed={collapsed} onFind={onFind} onLeave={onLeave} />}
      {groups.map(({ id, label, entries }) => (
        <div key={id}>
          {label && !collapsed && (
            <p className="truncate px-2 py-1.5 font-medium text-muted text-xs">{label()}</p>
          )}
          <ul aria-label={label?.()} className="flex flex-col gap-px">
            {entries.map((entry) => (
              <Entry key={entry.to} entry={entry} collapsed={collapsed} onLeave={onLeave} />
            ))}
          </ul>
        </div>
      ))}
      <a
        href={bookingUrl}
        target="_blank"
        rel="noreferrer"
        title={m.shell_booking_page()}
        className={classes(entryLook, "mt-auto shrink-0")}
      >
        <ExternalLink />
        <span className={collapsed ? "sr-only" : undefined}>{m.shell_booking_page()}</span>
      </a>
    </nav>
  );
}

function Entry({ entry, collapsed, onLeave }: NavigationProps & { entry: Destination }): ReactNode {
  const { to, label, icon: Icon, useCount = () => undefined } = entry;
  const count = useCount();
  return (
    <li>
      <Link
        to={to}
        activeOptions={{ exact: to === "/", includeSearch: false }}
        title={collapsed ? label() : undefined}
        onClick={onLeave}
        className={entryLook}
      >
        <Icon />
        <span className={collapsed ? "sr-only" : "flex-1 truncate"}>{label()}</span>
        {Boolean(count) && <span className={collapsed ? "sr-only" : "text-xs tabular-nums"}>{count}</span>}
      </Link>
    </li>
  );
}
