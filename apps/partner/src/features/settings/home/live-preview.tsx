import { type HomePreview, previewReady } from "@hamper/domain/partners/home-preview";
import { m } from "@hamper/messages";
import { getLocale } from "@hamper/messages/runtime";
import { onlineManager } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useAccount } from "../../../account/queries.ts";
import { Segments } from "./segments.tsx";

const screens = { phone: m.home_preview_phone, wide: m.home_preview_wide };
const screenWidths = { phone: 375, wide: 1200 };
const languages = { en: () => "English", ar: () => "العربية" };

/** The real home page, which is told of each edit before it is saved. */
export function LivePreview({ preview }: { preview: HomePreview }): ReactNode {
  const { slug } = useAccount().partner;
  const [screen, setScreen] = useState<keyof typeof screens>("phone");
  const [lang, setLang] = useState(getLocale());
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const reconnections = useReconnections();
  const scale = Math.min(1, useWidth(stage) / screenWidths[screen]) || 1;

  useEffect(() => {
    const page = frame?.contentWindow;
    const tell = (): void => page?.postMessage(preview, location.origin);
    const answer = ({ source, data }: MessageEvent): unknown =>
      source === page && data === previewReady && tell();
    tell();
    addEventListener("message", answer);
    return () => removeEventListener("message", answer);
  }, [frame, preview]);

  return (
    <section aria-label={m.home_preview()} className="flex h-full flex-col gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="me-auto font-semibold">{m.home_preview()}</h2>
        <Segments
          hideLabel
          name="screen"
          label={m.home_preview_screen()}
          options={screens}
          value={screen}
          onChange={setScreen}
        />
        <Segments
          hideLabel
          name="lang"
          label={m.home_preview_language()}
          options={languages}
          value={lang}
          onChange={setLang}
        />
      </div>
      <div ref={setStage} className="relative min-h-0 flex-1 overflow-clip rounded-md border bg-sunken">
        <iframe
          // A new frame, since a new address would add to the dashboard's history.
          key={`${lang} ${reconnections}`}
          ref={setFrame}
          title={m.home_preview()}
          src={`/?${new URLSearchParams({ partner: slug, lang, preview: "1" })}`}
          className="absolute top-0 left-1/2 max-w-none origin-top -translate-x-1/2 bg-surface shadow-lg"
          style={{ width: screenWidths[screen], height: `${100 / scale}%`, scale: `${scale}` }}
        />
      </div>
    </section>
  );
}

/** A frame that was opened with no connection stays blank, so it is opened again. */
function useReconnections(): number {
  const [count, setCount] = useState(0);
  useEffect(() => onlineManager.subscribe((isOnline) => isOnline && setCount((before) => before + 1)), []);
  return count;
}

function useWidth(element: HTMLElement | null): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
