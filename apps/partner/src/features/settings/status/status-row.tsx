import type { ReactNode } from "react";

export function StatusRows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="grid gap-3.5">{children}</ul>;
}

type Props = { name: ReactNode; aside: ReactNode; children?: ReactNode };

export function StatusRow({ name, aside, children }: Props): ReactNode {
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-0.5">
      <p className="font-medium">{name}</p>
      <div className="flex items-center gap-2 tabular-nums">{aside}</div>
      {children && <div className="col-span-2 grid max-w-prose gap-0.5 text-muted">{children}</div>}
    </li>
  );
}
