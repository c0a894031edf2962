export function peopleRoutes(): void {}
