import { m } from "@hamper/messages";
import type { ReactNode } from "react";
import { Page } from "../../../components/page.tsx";
import { PracticeButton } from "../../practice/practice-button.tsx";
import { PracticeOrders } from "../../practice/practice-orders.tsx";

const moves = [m.guide_practice_book, m.guide_practice_run, m.guide_practice_delete];

export function PracticeStep(): ReactNode {
  return (
    <Page narrow title={m.guide_practice()} description={m.practice_about()}>
      <div className="card grid justify-items-start gap-4 p-4 md:px-5">
        <ol className="grid list-decimal gap-2 ps-5 marker:text-muted">
          {moves.map((move) => (
            <li key={move()}>{move()}</li>
          ))}
        </ol>
        <PracticeButton />
      </div>
      <PracticeOrders />
    </Page>
  );
}
