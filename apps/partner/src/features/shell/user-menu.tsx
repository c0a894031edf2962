import { fullName } from "@hamper/domain/customers/contact";
import { m } from "@hamper/messages";
import { lazyRouteComponent } from "@tanstack/react-router";
import { ChevronDown } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useAccount } from "../../account/queries.ts";
import { Avatar } from "../../components/avatar.tsx";
import { Button } from "../../components/button.tsx";

const OpenedUserMenu = lazyRouteComponent(() => import("./opened-user-menu.tsx"), "OpenedUserMenu");

/** Only a button until it is first pressed: the code for menus is a tenth of the first screen. */
export function UserMenu(): ReactNode {
  const name = fullName(useAccount());
  const [pressed, setPressed] = useState(false);

  const trigger = (
    <Button
      variant="ghost"
      aria-label={m.shell_user_menu({ name })}
      aria-haspopup="menu"
      onClick={() => setPressed(true)}
      className="px-1.5!"
    >
      <Avatar name={name} />
      <bdi className="max-w-40 truncate text-ink max-md:hidden">{name}</bdi>
      <ChevronDown className="max-md:hidden" />
    </Button>
  );
  return <Suspense fallback={trigger}>{pressed ? <OpenedUserMenu trigger={trigger} /> : trigger}</Suspense>;
}
