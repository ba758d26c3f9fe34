import { InputError } from '$lib/core/input-error';

/** A picture fills at most a projector's screen. */
const [MOST_WIDTH, MOST_HEIGHT] = [1600, 1000];
/** A diagram stays under this as a PNG. A photograph does not, and becomes a JPEG. */
const MOST_PNG_CHARACTERS = 200_000;
const JPEG_QUALITY = 0.8;

/**
 * A picture of any kind that the browser shows, as a PNG or JPEG in a `data:` address. Only its pixels are kept, so
 * nothing in an SVG can run, and a photograph does not tell where it was taken.
 */
export async function shrunkPicture(file: File): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || MOST_WIDTH, image.naturalHeight || MOST_HEIGHT];
    const scale = Math.min(
      MOST_WIDTH / width,
      MOST_HEIGHT / height,
      file.type === 'image/svg+xml' ? Infinity : 1,
    );
    const canvas = Object.assign(document.createElement('canvas'), {
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    // Black lines on a clear ground would vanish in the dark theme.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = canvas.toDataURL('image/png');
    return png.length <= MOST_PNG_CHARACTERS ? png : canvas.toDataURL('image/jpeg', JPEG_QUALITY);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new InputError(
      `${file.name} cannot be shown as a picture. Choose a PNG, JPEG, GIF, WebP or SVG file.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
