import { fullName } from "@hamper/domain/customers/contact";
import { roleLabels } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { LogOut } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useAccount, useMay } from "../../account/queries.ts";
import { LanguageItem } from "../../components/language-item.tsx";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "../../components/menu.tsx";
import { ThemeItems } from "../../components/theme-items.tsx";
import { useSignOut } from "../../components/use-sign-out.ts";
import { userMenuLinks } from "./navigation.ts";

export function OpenedUserMenu({ trigger }: { trigger: ReactElement }): ReactNode {
  const { firstName, lastName, email, role } = useAccount();
  const may = useMay();
  const signOut = useSignOut();

  return (
    <Menu defaultOpen trigger={trigger}>
      <MenuLabel>
        <p className="truncate font-medium text-ink text-sm">{fullName({ firstName, lastName })}</p>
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
