import { m } from "@hamper/messages";
import { ArrowUpRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Notice } from "../components/notice.tsx";

/** The order's page may not be framed, so it opens in a tab, which a sandbox blocks without a word. */
export function TrackLink({ href }: { href: string }): ReactNode {
  const [mayBeBlocked, setMayBeBlocked] = useState(false);
  return (
    <>
      <a
        className="button primary screen-only"
        href={href}
        target="_blank"
        rel="noreferrer"
        onClick={() => setMayBeBlocked(parent !== window)}
      >
        {m.shop_track()}
        <ArrowUpRight className="mirrored" />
      </a>
      {mayBeBlocked && <Notice tone="info">{m.shop_track_blocked()}</Notice>}
    </>
  );
}
