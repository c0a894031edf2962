export function messageRoutes(): void {}
