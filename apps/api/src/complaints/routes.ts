export function complaintRoutes(): void {}
