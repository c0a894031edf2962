import type { Permission } from "@hamper/domain/people/roles";
import { m } from "@hamper/messages";
import type { LinkProps } from "@tanstack/react-router";
import { Bell, KeyRound, ListChecks, type LucideIcon } from "lucide-react";
import { useUnreadCount } from "../notifications/queries.ts";

export type Destination = {
  to: LinkProps["to"];
  label: () => string;
  icon: LucideIcon;
  /** Shown only to those who have it. */
  permission: Permission;
  /** A hook that gives the number on the entry's badge. */
  useCount?: () => number | undefined;
};

export const sidebarGroups: { id: string; label?: () => string; entries: Destination[] }[] = [
  {
    id: "bookings",
    label: m.shell_bookings,
    entries: [{ to: "/bookings/all", label: m.jobs_title, icon: ListChecks, permission: "orders" }],
  },
  {
    id: "settings",
    label: m.shell_settings,
    entries: [{ to: "/settings/api-keys", label: m.keys_title, icon: KeyRound, permission: "api_keys" }],
  },
];

/** Icons beside the user menu. A `spelledOut` one shows its label too, where there is room. */
export const headerLinks: (Destination & { spelledOut?: boolean })[] = [
  {
    to: "/notifications",
    label: m.notifications_title,
    icon: Bell,
    permission: "office",
    useCount: useUnreadCount,
  },
];

/** The user menu, above Sign Out. */
export const userMenuLinks: Destination[] = [
  { to: "/settings/api-keys", label: m.keys_title, icon: KeyRound, permission: "api_keys" },
];
