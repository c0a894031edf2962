import { success, successSchema } from "@hamper/domain/answer";
import { Technician } from "@hamper/domain/people/technician";
import * as v from "valibot";
import type { Api } from "../http/api.ts";
import type { Installation } from "../installation.ts";
import { listTechnicians } from "./list-technicians.ts";

export function peopleRoutes(api: Api, { db }: Installation): void {
  api.get(
    "/api/technicians",
    { config: { access: "orders" }, schema: { response: { 200: successSchema(v.array(Technician)) } } },
    async ({ caller }) => success(await listTechnicians(db, caller.partner.id)),
  );
}
