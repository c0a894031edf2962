type Box = { width: number; height: number };

/** The picture redrawn to fit the box, and never enlarged. */
export function shrinkPicture(picture: ImageBitmap, box: Box, format: ImageEncodeOptions): Promise<Blob> {
  const scale = Math.min(1, box.width / picture.width, box.height / picture.height);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob(format);
}
