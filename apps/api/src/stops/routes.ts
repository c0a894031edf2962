export function stopRoutes(): void {}
