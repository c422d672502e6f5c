import { cleanName } from '../../../../engine/names.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { LARGEST_FILE, LARGEST_FILE_MB } from '../../../../storage/media/files.ts';
import { hashOf } from '../../../../storage/media/hash.ts';
import { typeOfName } from '../../../../storage/media/types.ts';
import { t } from '../../../../words/message.ts';
import type { NamedMedia } from '../attach.ts';
import { defaultClip } from '../times.ts';

/** A picture or a sound as it will be stored. */
export interface Prepared extends NamedMedia {
  readonly file: Blob;
}

const PROJECTOR = { width: 1920, height: 1080 };
const QUALITY = 0.88;
const MOST_MEGAPIXELS = 250;
/** A recording that was never finished off does not say how long it is. */
const UNKNOWN_DURATION = 3600;
/** A browser may never say whether it can play a file. */
const LOAD_TIMEOUT_MS = 20_000;

/** Loads the file into the element, and then does the work. Undefined if either fails. */
async function whenLoaded<T>(
  element: HTMLImageElement | HTMLAudioElement,
  file: Blob,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const url = URL.createObjectURL(file);
  try {
    const hasLoaded = await new Promise<boolean>((resolve) => {
      for (const type of ['load', 'loadedmetadata']) element.addEventListener(type, () => resolve(true));
      element.addEventListener('error', () => resolve(false));
      setTimeout(resolve, LOAD_TIMEOUT_MS, false);
      element.src = url;
    });
    return hasLoaded ? await work() : undefined;
  } catch {
    return undefined;
  } finally {
    element.removeAttribute('src');
    URL.revokeObjectURL(url);
  }
}

/** Redraws a picture to fit a projector. Only its pixels are kept: upright, and with no place, date or SVG script. */
async function redrawn(image: HTMLImageElement, { name, type }: File): Promise<Result<Prepared> | undefined> {
  // An SVG need not have a size.
  const ownWidth = image.naturalWidth || PROJECTOR.width;
  const ownHeight = image.naturalHeight || PROJECTOR.height;
  if (ownWidth * ownHeight > MOST_MEGAPIXELS * 1e6)
    return refuse(t('“{name}” is over the limit of {most} megapixels.', { name, most: MOST_MEGAPIXELS }));
  const largestScale = type === 'image/svg+xml' ? Infinity : 1;
  const scale = Math.min(PROJECTOR.width / ownWidth, PROJECTOR.height / ownHeight, largestScale);
  const width = Math.max(1, Math.round(ownWidth * scale));
  const height = Math.max(1, Math.round(ownHeight * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  await image.decode().catch(() => undefined);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  // WebP keeps transparency. A browser that cannot write it gives PNG.
  const format = type === 'image/jpeg' ? type : 'image/webp';
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, format, QUALITY));
  return file ? ok({ name, file, media: { kind: 'picture', hash: await hashOf(file), width, height } }) : undefined;
}

function asPicture(file: File): Promise<Result<Prepared> | undefined> {
  const image = new Image();
  return whenLoaded(image, file, () => redrawn(image, file));
}

/** A sound is kept whole, so that its clip can be moved later. */
function asClip(original: File): Promise<Result<Prepared> | undefined> {
  const audio = Object.assign(new Audio(), { preload: 'metadata' });
  const { name } = original;
  const file = original.slice(0, original.size, typeOfName(name));
  return whenLoaded(audio, file, async () => {
    const duration = Number.isFinite(audio.duration) ? audio.duration : UNKNOWN_DURATION;
    return duration > 0 ? ok({ name, file, media: defaultClip(await hashOf(file), duration) }) : undefined;
  });
}

/** Makes a file ready to store, or says by its name why it cannot be used. Its kind is found by loading it. */
export async function prepare(file: File): Promise<Result<Prepared>> {
  const name = cleanName(file.name);
  if (file.size > LARGEST_FILE)
    return refuse(t('“{name}” is over the limit of {most} MB.', { name, most: LARGEST_FILE_MB }));
  // Systems call any Ogg or WebM file a video, though most hold only sound.
  if (/^video\/(?!ogg|webm)/.test(file.type))
    return refuse(t('“{name}” is a video. Only pictures and sounds can be used.', { name }));
  const prepared = (await asPicture(file)) ?? (await asClip(file));
  if (prepared) return prepared;
  return refuse(
    /\.hei[cf]$/i.test(name)
      ? t('This browser cannot show “{name}”, which is a HEIC photo. Save it as JPEG.', { name })
      : t('This browser cannot show or play “{name}”. Use a JPEG, PNG or MP3 file.', { name }),
  );
}
