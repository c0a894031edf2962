export function ratingRoutes(): void {}
