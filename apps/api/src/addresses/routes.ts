export function addressRoutes(): void {}
