import type { Permission } from "@hamper/domain/people/roles";
import type { LinkProps } from "@tanstack/react-router";
import type { LucideIcon } from "lucide-react";

/** An entry in a menu of screens. */
export type Destination = {
  to: LinkProps["to"];
  params?: LinkProps["params"];
  search?: LinkProps["search"];
  label: () => string;
  icon: LucideIcon;
  /** Shown only to those who have it. */
  permission: Permission;
  /** A hook that gives the number on the entry's badge. */
  useCount?: () => number | undefined;
};
