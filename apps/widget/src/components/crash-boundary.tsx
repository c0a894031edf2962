import { m } from "@hamper/messages";
import { Component, type ReactNode } from "react";
import { readStored, reloadPage, store } from "../tab-storage.ts";
import { Button } from "./button.tsx";
import { HelpLine } from "./help-line.tsx";

/** React would leave the page blank. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashPage /> : this.props.children;
  }
}

export function CrashPage(): ReactNode {
  const hasDraft = Boolean(readStored());

  /** For when the draft itself is the cause. */
  function startAgain(): void {
    store("");
    reloadPage();
  }

  return (
    <main className="crash" role="alert">
      <title>{m.site_crash_title()}</title>
      <h1>{m.site_crash_title()}</h1>
      {hasDraft && <p className="muted">{m.site_crash_kept()}</p>}
      <Button look="primary" onClick={() => reloadPage()}>
        {m.site_crash_reload()}
      </Button>
      {hasDraft && (
        <Button look="quiet" onClick={startAgain}>
          {m.site_crash_start_again()}
        </Button>
      )}
      <HelpLine />
    </main>
  );
}
