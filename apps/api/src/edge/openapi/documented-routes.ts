import type { Route } from "@hamper/domain/routes/route";
import { type RouteName, routes } from "@hamper/domain/routes/routes";

type Documented = { name: RouteName; id: string; route: Route };

/** The routes that the reference describes, as they are declared. */
export const documentedRoutes: Documented[] = Object.entries<Route>(routes).flatMap(([name, route]) =>
  route.reference ? [{ name: name as RouteName, id: route.reference.id, route }] : [],
);
