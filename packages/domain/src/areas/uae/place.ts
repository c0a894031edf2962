export type Place = [name: string, nameAr: string, latitude: number, longitude: number];
