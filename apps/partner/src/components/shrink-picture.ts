type Box = { width: number; height: number };

/** The picture redrawn to fit the box, and never enlarged. */
export function shrinkPicture(picture: ImageBitmap, box: Box, format: ImageEncodeOptions): Promise<Blob> {
  const scale = Math.min(1, box.width / picture.width, box.height / picture.height);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  // A JPEG would show whatever is transparent as black.
  if (format.type === "image/jpeg") {
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob(format);
}

/** A photograph within a number of bytes. Redrawing it also drops the camera's location tag. */
export async function shrinkToJpeg(picture: ImageBitmap, maxBytes: number): Promise<Blob> {
  for (let longSide = 1280; ; longSide *= 0.75) {
    const box = { width: longSide, height: longSide };
    const jpeg = await shrinkPicture(picture, box, { type: "image/jpeg", quality: 0.7 });
    if (jpeg.size <= maxBytes) return jpeg;
  }
}
