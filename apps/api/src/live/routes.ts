export function liveRoutes(): void {}
