import type { Figure } from "@hamper/domain/overview/tally";
import type { Period } from "@hamper/domain/time/period";
import { Link, useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";

type Props = { figure: Figure; period: Period; className?: string; children: ReactNode };

/** Leads from a figure to the orders behind it. */
export function FigureLink({ figure, period: { from, to }, ...link }: Props): ReactNode {
  return <Link to="/figures" search={{ show: figure, from, to }} {...link} />;
}

/** The same, for a click on a chart. */
export function useOpenFigure(): (figure: Figure, period: Period) => void {
  const navigate = useNavigate();
  return (figure, { from, to }) => navigate({ to: "/figures", search: { show: figure, from, to } });
}
