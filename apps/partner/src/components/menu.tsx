import type { LucideIcon } from "lucide-react";
import { DropdownMenu, Slot } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes.ts";

type Props = { trigger: ReactElement; align?: "start" | "end"; children: ReactNode };

export function Menu({ trigger, align = "end", children }: Props): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 max-w-72 overflow-y-auto rounded-md border bg-surface p-1 shadow-lg outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

type ItemProps = DropdownMenu.DropdownMenuItemProps & { icon?: LucideIcon; danger?: boolean };

export function MenuItem({ icon: Icon, danger, children, ...item }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      className={classes(
        "flex h-10 cursor-pointer select-none items-center gap-2.5 rounded-sm px-2 -outline-offset-2 hover:outline-none data-highlighted:bg-sunken data-disabled:opacity-50 md:h-8",
        danger && "text-danger",
      )}
      {...item}
    >
      {Icon && <Icon className={danger ? undefined : "text-muted"} />}
      <Slot.Slottable>{children}</Slot.Slottable>
    </DropdownMenu.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <DropdownMenu.Label className="px-2 py-1.5 text-muted text-xs">{children}</DropdownMenu.Label>;
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
}
