import { fullName } from "@hamper/domain/customers/full-name";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { EllipsisVertical, LogOut, RefreshCw, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount } from "../../account/queries.ts";
import { IconButton } from "../../components/button.tsx";
import { LanguageItem } from "../../components/language-item.tsx";
import { Menu, MenuItem, MenuSeparator } from "../../components/menu.tsx";
import { ThemeItems } from "../../components/theme-items.tsx";
import { toast } from "../../components/toast.tsx";
import { useSignOut } from "../../components/use-sign-out.ts";
import { closeLogbook, readLogbook, unsentCount } from "./logbook.ts";

export function PhoneHeader({ onRefresh }: { onRefresh: () => void }): ReactNode {
  const account = useAccount();
  const signOut = useSignOut(() => closeLogbook(account.id));

  async function leave(): Promise<void> {
    if (unsentCount(await readLogbook(account.id)) > 0 || !navigator.onLine) {
      toast(m.stops_sign_out_waiting());
      return;
    }
    signOut();
  }

  return (
    <div className="mx-auto flex max-w-lg items-center gap-2 py-2 ps-4 pe-2">
      <div className="min-w-0 flex-1">
        <h1 className="font-semibold text-lg leading-6">{m.stops_title()}</h1>
        <p className="truncate text-muted text-sm">
          <bdi>{fullName(account)}</bdi> · <bdi>{account.partner.name}</bdi>
        </p>
      </div>
      <Menu trigger={<IconButton size="lg" icon={EllipsisVertical} label={m.stops_menu()} />}>
        <MenuItem icon={RefreshCw} onSelect={onRefresh}>
          {m.refresh()}
        </MenuItem>
        <MenuItem icon={Trophy} asChild>
          <Link to="/gamification" reloadDocument>
            {m.game_mine()}
          </Link>
        </MenuItem>
        <LanguageItem />
        <MenuSeparator />
        <ThemeItems />
        <MenuSeparator />
        <MenuItem icon={LogOut} onSelect={leave}>
          {m.shell_sign_out()}
        </MenuItem>
      </Menu>
    </div>
  );
}
