export function notificationRoutes(): void {}
