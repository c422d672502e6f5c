// Pictures and sounds do not come in with a file, so a question that needs one must be told from one that stands alone.
import type { Draft } from './draft.ts';

const FILE = /\.(png|jpe?g|gif|webp|svg|bmp|avif|mp3|wav|ogg|m4a|mp4|webm)(\?\S*)?$/i;

/** The name or address of a picture or a sound. “.png” alone is an answer about files. */
export const isMedia = (cell: string): boolean =>
  cell.startsWith('data:') ||
  (cell.length < 500 && FILE.test(cell) && /^[^\s.*][^?]*\.|^\.+\//.test(cell) && !/ \S+ /.test(cell));

export const EMBEDDED: RegExp = /<(?:img|audio|video)\s[^<>]*src[^<>]*>|!\[[^[\]]*\]\([^()]*\)|\[sound:[^[\]]*\]/gi;

const THING = 'picture|image|photo|photograph|diagram|figure|graph|chart|map|drawing|clip|recording|sound|audio|video';

const anyOf = (patterns: readonly string[]) => new RegExp(patterns.join('|'), 'i');

/** Words that point at something outside the question, whether or not the file names it. */
const POINTS_OUTSIDE = anyOf([
  `\\b(in|on|from|at|to) (this|the (following|above|attached)) (picture|image|photo|photograph|diagram|clip|recording|audio)\\b`,
  `\\b(${THING}) (above|below|shown)\\b(?!:)(?! (the|a|an|in|on|by|at|to|\\d))`,
  `\\b(shown|seen|is|see) in the (picture|image|photo|diagram)[?.]`,
  `\\b(pictured|shown) (here|above)\\b|\\bis pictured\\?`,
  `^(who|what|which|whose)( \\w+){0,2} is this\\?$`,
  `^(name|identify) (this|that) \\w+[.?:]?$`,
  `\\b(auf (dem|diesem) (bild|foto)|en (la|esta) (imagen|foto)|sur (l'|l’|cette )image|sur (la|cette) photo|(na|nesta) imagem)\\b`,
  'на (картинке|рисунке|фото)|如图|如圖|下图|下圖',
]);

/** Words that point at a picture or a sound only if one is attached. “Which of these” points at the options. */
const POINTS_AT_ATTACHED = anyOf([
  `\\b(the|following) (${THING}|code|snippet|program|passage|text|sign|output)\\b(?! of (a|an|light|music)\\b)`,
  `\\b(this|(?<!of )these|shown|pictured|depicted|displayed|highlighted|here|listen|hear)\\b`,
  `\\b(above|below)[?.,:]`,
  '\\b(bild|foto|photo|figure|image|abbildung|hier|dieses|dieser|imagen|imagem|figura|immagine|afbeelding|plaatje|gambar|obraz\\w*|zdjęci\\w|resim\\w*|kuva\\w*|bilde[nt]|ceci|cette|cet|est[ae](?= \\w+\\?|\\?)|quest[ao])\\b',
  'изображ|картин|этот|это\\?|图|圖|画像|写真|この|사진|그림|hình|ảnh|รูป|ภาพ|صورة|תמונה|εικόν|चित्र',
]);

/** The file's name or address in a cell, or in the markup that embeds it. */
export const mediaNameIn = (cell: string): string | undefined =>
  /src="([^"]+)"|\]\(([^()\s]+)|\[sound:([^\]]+)/.exec(cell)?.slice(1).find(Boolean) ??
  (isMedia(cell) ? cell : undefined);

/** Whether a question would make no sense on its own. */
export function lacksMedia({ text, options }: Draft, isAttached: boolean): boolean {
  if (options.every((option) => !option || isMedia(option)) && !/\b(file|url|path|name|link)/i.test(text)) return true;
  const words = text.replace(EMBEDDED, '').trim();
  if (isMedia(text) || POINTS_OUTSIDE.test(words)) return true;
  return isAttached && (words === '' || POINTS_AT_ATTACHED.test(words));
}
