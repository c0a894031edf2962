import type { HostMessage, WidgetEvent } from "@hamper/domain/embedding/messages";

let hostOrigin: string | undefined;
let currentStep = 0;

/** Greets the page around the frame. Which sites may be that page is for `frame-ancestors` to decide. */
export function greetHost(onPrefill: (details: unknown) => void): void {
  if (parent === window) return;
  addEventListener("message", ({ source, origin, data }: MessageEvent<HostMessage | null>) => {
    if (source !== parent) return;
    if (data?.type === "hamper:connect" && !hostOrigin) connect(origin, data.autoHeight === true);
    if (data?.type === "hamper:prefill") onPrefill(data.details);
  });
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog"))
      tellHost({ type: "hamper:close" });
  });
  // The host's origin is not known yet, and this says nothing.
  parent.postMessage({ type: "hamper:ready" } satisfies WidgetEvent, "*");
}

export function tellHost(event: WidgetEvent): void {
  if (hostOrigin) parent.postMessage(event, hostOrigin);
}

export function reportStep(step: number): void {
  if (step !== currentStep) tellHost({ type: "hamper:step", step });
  currentStep = step;
}

function connect(origin: string, autoHeight: boolean): void {
  // A page opened from a file, or in a sandbox, has no origin to address.
  hostOrigin = /^https?:/.test(origin) ? origin : "*";
  if (currentStep) tellHost({ type: "hamper:step", step: currentStep });
  if (autoHeight) followContentHeight();
}

function followContentHeight(): void {
  document.documentElement.dataset.autoHeight = "";
  new ResizeObserver(() =>
    tellHost({ type: "hamper:resize", height: Math.ceil(document.body.getBoundingClientRect().height) }),
  ).observe(document.body);
}
