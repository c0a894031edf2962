/** Adds the site that sent the visitor to whichever of our links they follow, since the next page's referrer is this one. */
export function passOnReferrer(): void {
  if (!document.referrer) return;
  const { origin, hostname } = new URL(document.referrer);
  if (origin === location.origin) return;
  // Not the click alone: a link may be opened in a new tab.
  for (const press of ["pointerdown", "click"])
    addEventListener(press, ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (!link || link.origin !== location.origin || link.pathname === location.pathname) return;
      const query = new URLSearchParams(link.search);
      if (!query.has("referrer")) query.set("referrer", hostname);
      link.search = String(query);
    });
}
