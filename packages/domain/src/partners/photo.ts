/** So many of the latest uploads are kept besides the photo in use, so that a change can be taken back. */
export const keptPhotos = 5;

export function photoPath(id: string): string {
  return `/photos/${id}`;
}
