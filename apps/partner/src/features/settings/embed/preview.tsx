import type { EmbedOptions } from "@hamper/domain/embedding/options";
import type { SnippetKind, SnippetOptions } from "@hamper/domain/embedding/snippet";
import { m } from "@hamper/messages";
import { type ReactNode, useEffect, useState } from "react";
import { Banner } from "../../../components/banner.tsx";
import { Button } from "../../../components/button.tsx";

type Hamper = { mount: (element: HTMLElement, options: EmbedOptions) => { destroy: () => void } };

/** Dragging across a colour picker changes the options many times a second. */
const settleMs = 200;

/** Mounted by the same script that the partner's site will load. */
export function Preview({ kind, options }: { kind: SnippetKind; options: SnippetOptions }): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const { hamper, failed } = useEmbedScript();

  useEffect(() => {
    if (!hamper || !element) return;
    const mode = kind === "iframe" ? "inline" : kind;
    const autoHeight = kind === "inline" && options.autoHeight;
    let widget: { destroy: () => void } | undefined;
    const timer = setTimeout(() => {
      widget = hamper.mount(element, { ...options, mode, autoHeight, practice: "1" });
    }, settleMs);
    return () => {
      clearTimeout(timer);
      widget?.destroy();
    };
  }, [hamper, element, kind, options]);

  if (failed) return <Banner tone="danger">{m.embed_preview_failed()}</Banner>;
  return (
    <>
      <p className="text-muted text-xs">{m.embed_preview_hint()}</p>
      {/* Containment keeps the floating button in this box. */}
      <div className="grid min-h-48 place-items-center rounded-md border bg-canvas contain-paint">
        {kind === "popup" ? (
          <Button ref={setElement}>{options.label}</Button>
        ) : (
          <div ref={setElement} className={kind === "floating" ? undefined : "min-h-140 w-full"} />
        )}
      </div>
    </>
  );
}

function useEmbedScript(): { hamper?: Hamper; failed?: boolean } {
  const [script, setScript] = useState({});
  useEffect(() => {
    const element = Object.assign(document.createElement("script"), {
      src: "/embed.js",
      onload: () => setScript({ hamper: Reflect.get(window, "Hamper") }),
      onerror: () => setScript({ failed: true }),
    });
    document.head.append(element);
    return () => element.remove();
  }, []);
  return script;
}
