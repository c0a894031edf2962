export function chatRoutes(): void {}
