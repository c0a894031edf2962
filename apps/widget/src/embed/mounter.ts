import type { HostMessage, Prefill, WidgetEvent } from "@hamper/domain/embedding/messages";
import { type EmbedOptions, widgetUrl } from "@hamper/domain/embedding/options";
import { withArrival } from "./arrival.ts";
import { createFloatingButton, createFrame, createPopUp } from "./elements.ts";
import { wordsIn } from "./words.ts";

type Options = EmbedOptions & { prefill?: Prefill };
type Widget = {
  open: () => void;
  close: () => void;
  prefill: (details: Prefill) => void;
  destroy: () => void;
};
export type Mount = (element: HTMLElement, options?: Options) => Widget;

/** Mounting an element again returns the widget that it already has. */
export function mounter(origin: string): Mount {
  const widgets = new WeakMap<HTMLElement, Widget>();
  return (element, options = {}) => {
    const widget =
      widgets.get(element) ?? createWidget(origin, element, options, () => widgets.delete(element));
    widgets.set(element, widget);
    return widget;
  };
}

function createWidget(origin: string, element: HTMLElement, options: Options, forget: () => void): Widget {
  const life = new AbortController();
  const { signal } = life;
  const words = wordsIn(options.lang);
  const label = options.label || words.book;
  const frame = createFrame(withArrival(widgetUrl(origin, options)), label);
  const button = options.mode === "floating" ? createFloatingButton(label, options.colour) : undefined;
  const popUp = button || options.mode === "popup" ? createPopUp(frame, words.close) : undefined;
  let details = options.prefill;
  let ready = false;

  const send = (message: HostMessage): void => frame.contentWindow?.postMessage(message, origin);
  const emit = ({ type, ...detail }: WidgetEvent): boolean =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));

  /** A pop-up loads when it is first opened, and keeps its draft when closed. */
  function open(): void {
    if (!popUp) return;
    if (!popUp.isConnected) document.body.append(popUp);
    popUp.showModal();
  }

  function receive({ source, origin: from, data }: MessageEvent<WidgetEvent>): void {
    if (from !== origin || source !== frame.contentWindow) return;
    if (data.type === "hamper:ready") {
      ready = true;
      send({ type: "hamper:connect", autoHeight: options.autoHeight && !popUp });
      if (details) send({ type: "hamper:prefill", details });
    }
    if (data.type === "hamper:resize") frame.style.height = `${data.height}px`;
    // After a long step, the top of the next one can lie above the screen.
    if (
      data.type === "hamper:step" &&
      document.activeElement === frame &&
      frame.getBoundingClientRect().top < 0
    )
      frame.scrollIntoView();
    if (data.type === "hamper:close") popUp?.close();
    else emit(data);
  }

  addEventListener("message", receive, { signal });
  if (button) element.append(button);
  if (popUp) {
    popUp.onclose = () => emit({ type: "hamper:close" });
    element.addEventListener(
      "click",
      (event) => {
        event.preventDefault();
        open();
      },
      { signal },
    );
  } else {
    element.append(frame);
  }

  return {
    open,
    close: () => popUp?.close(),
    prefill(more): void {
      details = { ...details, ...more };
      if (ready) send({ type: "hamper:prefill", details });
    },
    destroy(): void {
      life.abort();
      for (const added of [frame, button, popUp]) added?.remove();
      forget();
    },
  };
}
