import { m } from "@hamper/messages";
import { Link } from "@tanstack/react-router";
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button.tsx";

/** Opens the run sheets of a day, or of today, for everyone or for one technician. */
export function RunSheetsButton(search: { date?: string; technician?: string }): ReactNode {
  return (
    <Button asChild icon={Printer}>
      <Link to="/bookings/run-sheets" search={search}>
        {m.sheet_title()}
      </Link>
    </Button>
  );
}
