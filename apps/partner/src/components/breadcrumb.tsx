import { m } from "@hamper/messages";
import { Link, type LinkProps } from "@tanstack/react-router";
import type { ReactNode } from "react";

type Props = { to: LinkProps["to"]; parent: string; current: string };

export function Breadcrumb({ to, parent, current }: Props): ReactNode {
  return (
    <nav aria-label={m.kit_breadcrumb()} className="-mb-2 flex items-center gap-2 text-muted text-xs">
      <Link to={to} activeOptions={{ exact: true }} className="py-1 hover:text-ink hover:underline">
        {parent}
      </Link>
      <span aria-hidden>/</span>
      <span aria-current="page">{current}</span>
    </nav>
  );
}
