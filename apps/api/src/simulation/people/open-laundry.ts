import type { Driver } from "./driver/phone.ts";
import { hireClerk, hireDriver, setUpOwner } from "./hire.ts";
import { type Laundry, newPerson, type Person, type Surroundings } from "./person.ts";
import type { LaundryPlan } from "./plan.ts";
import { keepRoutine } from "./routine.ts";
import { screens } from "./screens.ts";
import { takeBookings } from "./take-bookings.ts";

export type Team = {
  owner: Person;
  clerks: Person[];
  drivers: Driver[];
  integrator: Person;
  marketplace: Person;
};

/** The owner sets the laundry up and hires everyone. From then on they all work as the clock runs. */
export async function openLaundry(surroundings: Surroundings, plan: LaundryPlan): Promise<Team> {
  const laundry = { ...surroundings, plan };
  const team = await hireTeam(laundry);
  startWork(team, plan.habits.officeRoundMinutes);
  takeBookings(laundry, team.clerks, team.marketplace);
  return team;
}

export async function hireTeam(laundry: Laundry): Promise<Team> {
  const { plan } = laundry;
  const owner = await setUpOwner(laundry);
  await owner.api("PATCH /api/settings", { body: plan.settings });

  async function connect(name: string, channel?: string): Promise<Person> {
    const { key } = await owner.api("POST /api/api-keys", { body: { name, channel } });
    return newPerson(laundry, "integrator", name, key);
  }
  const integrator = await connect(plan.integrator);
  const marketplace = await connect(plan.marketplace, plan.marketplace);
  const team: Team = { owner, integrator, marketplace, clerks: [], drivers: [] };
  for (const clerk of plan.clerks) team.clerks.push(await hireClerk(owner, clerk));
  for (const driver of plan.drivers) team.drivers.push(await hireDriver(owner, driver));
  return team;
}

function startWork(
  { owner, clerks, drivers, integrator, marketplace }: Team,
  officeRoundMinutes: number,
): void {
  const driverIds = drivers.map(({ id }) => id);
  const office = { fromHour: 7, toHour: 23, everyMinutes: officeRoundMinutes };
  for (const clerk of clerks) keepRoutine({ ...clerk, driverIds }, screens.clerk, office);
  for (const driver of drivers)
    keepRoutine(driver, screens.driver, { fromHour: 8, toHour: 28, everyMinutes: 3 });
  const allDay = { fromHour: 0, toHour: 24, everyMinutes: 360 };
  keepRoutine({ ...integrator, cursor: "0" }, screens.integrator, allDay);
  keepRoutine({ ...marketplace, cursor: "0" }, screens.marketplace, allDay);
  keepRoutine(owner, screens.owner, { ...office, everyMinutes: 2 * officeRoundMinutes });
}
