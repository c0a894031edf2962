import { fullName } from "@hamper/domain/customers/full-name";
import { roleLabels } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { ChevronDown, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { Avatar } from "../../components/avatar.tsx";
import { Button } from "../../components/button.tsx";
import { LanguageItem } from "../../components/language-item.tsx";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "../../components/menu.tsx";
import { ThemeItems } from "../../components/theme-items.tsx";
import { useSignOut } from "../../components/use-sign-out.ts";
import { userMenuLinks } from "./navigation.ts";

export function UserMenu(): ReactNode {
  const { firstName, lastName, email, role } = useAccount();
  const name = fullName({ firstName, lastName });
  const may = useMay();
  const signOut = useSignOut();

  const trigger = (
    <Button variant="ghost" aria-label={m.shell_user_menu({ name })} className="px-1.5!">
      <Avatar name={name} />
      <bdi className="max-w-40 truncate text-ink max-md:hidden">{name}</bdi>
      <ChevronDown className="max-md:hidden" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>
        <p className="truncate font-medium text-ink text-sm">{name}</p>
        <p className="truncate">{email}</p>
        <p>{roleLabels[role]()}</p>
      </MenuLabel>
      <MenuSeparator />
      {userMenuLinks
        .filter(({ permission }) => may(permission))
        .map(({ to, label, icon }) => (
          <MenuItem key={to} icon={icon} asChild>
            <Link to={to}>{label()}</Link>
          </MenuItem>
        ))}
      <LanguageItem />
      <MenuSeparator />
      <ThemeItems />
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={signOut}>
        {m.shell_sign_out()}
      </MenuItem>
    </Menu>
  );
}
