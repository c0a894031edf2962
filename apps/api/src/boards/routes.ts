export function boardRoutes(): void {}
