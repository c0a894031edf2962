export function customerRoutes(): void {}
