import { type HomePreview, previewReady } from "@hamper/domain/partners/home-preview";
import { lookOf } from "@hamper/domain/partners/look";
import { setStorefront, storefront } from "../../storefront.ts";

/** Shows each edit that the dashboard posts to this frame. */
export function followEditor(show: (preview: HomePreview) => void): void {
  let latest: HomePreview;

  async function follow({ source, origin, data }: MessageEvent<HomePreview>): Promise<void> {
    if (source !== parent || origin !== location.origin || !data?.brand) return;
    latest = data;
    setStorefront({ ...storefront, ...data.brand });
    show(data);
    // A typeface is used only if it is there when it is first asked for.
    await document.fonts.load(`1em hamper-${data.brand.typeface}`, "aع").catch(() => []);
    for (const [name, value] of Object.entries(lookOf(latest.brand)))
      document.documentElement.style.setProperty(name, value);
  }

  addEventListener("message", follow);
  addEventListener("click", keepFrameHere, { capture: true });
  parent.postMessage(previewReady, location.origin);
}

/** No other page may be framed, and a jump to a heading would add to the dashboard's history. */
function keepFrameHere(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link) return;
  event.stopPropagation();
  link.target = "_blank";
  if (!link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  scrollTo({ top: document.querySelector<HTMLElement>(link.hash)?.offsetTop });
}
