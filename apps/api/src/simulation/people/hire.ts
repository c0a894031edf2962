import type { Role } from "@hamper/domain/people/roles";
import { type Driver, signInDriver } from "./driver/phone.ts";
import { type Laundry, newPerson, type Person } from "./person.ts";
import type { DriverPlan, LaundryPlan, Staff } from "./plan.ts";
import { tokenIn } from "./token-in.ts";

/** A sign-in at the office lasts thirty days. */
const signInEveryMinutes = 28 * 24 * 60;

export async function setUpOwner(laundry: Laundry): Promise<Person> {
  const { owner: staff, name: businessName, setUpToken: token } = laundry.plan;
  const owner = newPerson(laundry, "owner", staff.firstName);
  await owner.api("POST /api/set-up", { body: { ...staff, businessName, token } });
  return stayingSignedIn(owner, { ...staff, role: "owner" });
}

export async function hireClerk(owner: Person, staff: LaundryPlan["clerks"][number]): Promise<Person> {
  const { password, ...invitation } = staff;
  const { link } = await owner.api("POST /api/users", { body: invitation });
  const clerk = newPerson(owner, "clerk", staff.firstName);
  await clerk.api("POST /api/access-link/password", { body: { token: tokenIn(link.url), password } });
  return stayingSignedIn(clerk, staff);
}

export async function hireDriver(owner: Person, { name, phone, lateShare }: DriverPlan): Promise<Driver> {
  const { id } = await owner.api("POST /api/technicians", { body: { name, phone } });
  const driver = {
    ...newPerson(owner, "driver", name),
    ...{ id, employer: owner, lateShare },
    departures: new Map(),
    phone: { unsent: [], offlineUntilMs: 0 },
  };
  await signInDriver(driver);
  return driver;
}

/** The owner, in a second browser. */
export async function signInAfresh(laundry: Laundry): Promise<Person> {
  const { owner: staff } = laundry.plan;
  const owner = newPerson(laundry, "owner", staff.firstName);
  await owner.api("POST /api/sign-in", { body: staff });
  return stayingSignedIn(owner, { ...staff, role: "owner" });
}

function stayingSignedIn(me: Person, { email, password, role }: Staff & { role: Role }): Person {
  me.clock.every(signInEveryMinutes, () =>
    me.signsInByClick
      ? me.api("POST /api/demo/sign-in", { body: { role } })
      : me.api("POST /api/sign-in", { body: { email, password } }),
  );
  return me;
}
