import { useState } from "react";
import { useIsMobile } from "../../components/use-is-mobile.ts";
import { useShortcut } from "./use-shortcut.ts";

const cookieName = "sidebar:state";
const cookieSeconds = 7 * 24 * 60 * 60;

export type SidebarState = { open: boolean; mobile: boolean; toggle: () => void };

/** A wide screen remembers whether its sidebar is open. On a phone it is a drawer, which starts closed. */
export function useSidebar(): SidebarState {
  const mobile = useIsMobile();
  const [expanded, setExpanded] = useState(
    () => !document.cookie.split("; ").includes(`${cookieName}=false`),
  );
  const [drawerOpen, setDrawerOpen] = useState(false);

  function toggle(): void {
    if (mobile) {
      setDrawerOpen(!drawerOpen);
      return;
    }
    setExpanded(!expanded);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent over plain HTTP.
    document.cookie = `${cookieName}=${!expanded}; path=/; max-age=${cookieSeconds}; samesite=lax`;
  }

  useShortcut("b", toggle);
  return { open: mobile ? drawerOpen : expanded, mobile, toggle };
}
