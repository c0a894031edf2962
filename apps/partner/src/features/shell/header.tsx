import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { PanelLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useMay } from "../../account/queries.ts";
import { Button, IconButton } from "../../components/button.tsx";
import { headerLinks } from "./navigation.ts";
import type { SidebarState } from "./use-sidebar.ts";
import { UserMenu } from "./user-menu.tsx";

export function Header({ sidebar }: { sidebar: SidebarState }): ReactNode {
  const may = useMay();
  return (
    <header className="sticky top-0 z-30 flex h-12 shrink-0 items-center gap-1 border-b bg-surface px-1 md:px-4 print:hidden">
      <IconButton
        icon={PanelLeft}
        label={m.shell_toggle_sidebar()}
        aria-expanded={sidebar.open}
        aria-keyshortcuts="Control+B Meta+B"
        onClick={sidebar.toggle}
        className="not-hover:bg-transparent! rtl:-scale-x-100"
      />
      <p className="truncate font-medium xl:shrink-0">{m.shell_title()}</p>
      <p className="ms-2 hidden truncate text-muted min-[85rem]:block">{m.shell_tagline()}</p>
      <div className="ms-auto flex items-center md:gap-1">
        {headerLinks
          .filter(({ permission }) => may(permission))
          .map((link) => (
            <HeaderLink key={link.to} {...link} />
          ))}
        <UserMenu />
      </div>
    </header>
  );
}

function HeaderLink({
  to,
  search,
  label,
  icon,
  spelledOut,
  useCount = () => 0,
}: (typeof headerLinks)[number]): ReactNode {
  const count = useCount() ?? 0;
  return (
    <Button asChild variant="ghost" icon={icon} title={label()} className="relative px-2.5! md:px-2!">
      <Link to={to} search={search}>
        <span className={spelledOut ? "max-lg:sr-only" : "sr-only"}>{label()}</span>
        {count > 0 && (
          <span className="min-w-4 rounded-full bg-brand px-1 text-center text-on-brand text-xs tabular-nums max-md:absolute max-md:-end-0.5 max-md:top-0 max-md:leading-4">
            {count > 99 ? "99+" : count}
          </span>
        )}
      </Link>
    </Button>
  );
}
