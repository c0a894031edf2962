import type { Figure } from "@hamper/domain/overview/tally";
import { type Stars, starLabels } from "@hamper/domain/ratings/stars";
import { m } from "@hamper/messages";

const rated = (stars: Stars) => (): string => m.overview_rated({ level: starLabels[stars]() });

export const figureLabels: Record<Figure, () => string> = {
  received: m.overview_received,
  accepted: m.overview_accepted,
  delivered: m.overview_delivered,
  complained: m.overview_complained,
  uncomplained: m.overview_without_complaints,
  closed_by_office: m.overview_closed_by_office,
  stops_due: m.overview_stops_due,
  assigned_late: m.overview_assigned_late,
  stops_finished: m.overview_stops_finished,
  recorded_by_office: m.overview_recorded_by_office,
  rated_5: rated(5),
  rated_4: rated(4),
  rated_3: rated(3),
  rated_2: rated(2),
  rated_1: rated(1),
  flagged: m.overview_flagged,
};
