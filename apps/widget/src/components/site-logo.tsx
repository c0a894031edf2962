import { type ReactNode, useEffect, useRef, useState } from "react";
import { storefront } from "../storefront.ts";

/** A logo that is narrower than this, for its height, has no room to spell a name. */
const wordmarkRatio = 1.6;

/** A wordmark stands alone. An emblem has the name beside it, once its shape is known, and is the tab's icon too. */
export function SiteLogo({ url, alone }: { url: string; alone?: boolean }): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const [isEmblem, setIsEmblem] = useState(false);

  useEffect(() => {
    const logo = image.current as HTMLImageElement;
    function measure(): void {
      const fits = logo.naturalWidth < logo.naturalHeight * wordmarkRatio;
      setIsEmblem(fits);
      if (fits) document.querySelector("link[rel=icon]")?.setAttribute("href", url);
    }
    // It may have come before the script did.
    if (logo.complete) measure();
    logo.addEventListener("load", measure);
    return () => logo.removeEventListener("load", measure);
  }, [url]);

  return (
    <>
      <img ref={image} src={url} alt={storefront.name} />
      {isEmblem && !alone && <bdi aria-hidden>{storefront.name}</bdi>}
    </>
  );
}
