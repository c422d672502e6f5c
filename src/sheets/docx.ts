import { decodeHTML } from 'entities/decode';
import mammoth from 'mammoth';
import { t } from '../words/message.ts';
import { inScript } from './scripts.ts';

/** What stands for each of Mammoth's tags in typed text. */
const SIGNS: Readonly<Record<string, string>> = {
  '/p': '\n',
  br: '\n',
  '/tr': '\n',
  '/td': '\t',
  '/th': '\t',
  strong: '**',
  '/strong': '**',
  img: '![]()',
};

/** Word draws a list's numbers itself, so they are written out: “1.” outside, and “a)” for a list within a list. */
function typedText(html: string): string {
  const lists: { isNumbered: boolean; count: number }[] = [];
  const signOf = (tag: string): string => {
    const list = lists.at(-1);
    if (tag === 'ol' || tag === 'ul') lists.push({ isNumbered: tag === 'ol', count: 0 });
    if (tag === '/ol' || tag === '/ul') return lists.pop() && lists.length === 0 ? '\n' : '';
    if (/^\/?h\d$/.test(tag)) return tag.startsWith('/') ? '\n' : '## ';
    if (tag !== 'li' || !list) return SIGNS[tag] ?? '';
    list.count++;
    const label = lists.length > 1 ? `${String.fromCharCode(96 + Math.min(list.count, 26))})` : `${list.count}.`;
    return `\n${list.isNumbered ? label : '-'} `;
  };
  const text = html
    .replace(
      /<(t[dh])\b[^<>]*>(.*?)<\/\1>/g,
      (_, tag, cell: string) => `${cell.replace(/<\/?(p|br|strong)\b[^<>]*>/g, ' ')}</${tag}>`,
    )
    .replace(/<su([pb])>([^<]*)<\/su\1>/g, (_, kind, words) =>
      inScript(words, kind === 'p' ? 'superscript' : 'subscript'),
    )
    .replace(/( +)<\/strong>/g, '</strong>$1')
    .replace(/<(\/?\w+)[^<>]*>/g, (_, tag) => signOf(tag));
  return decodeHTML(text);
}

/** A Word document as the text that someone might have typed. */
export async function readDocument(bytes: Uint8Array): Promise<string> {
  // Mammoth looks for one name in a browser and for the other in Node.
  const file = { arrayBuffer: new Uint8Array(bytes).buffer, buffer: bytes };
  const { value } = await mammoth
    .convertToHtml(file, {
      ignoreEmptyParagraphs: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    })
    .catch(() => Promise.reject(new Error(t('This Word document is damaged. Open it in Word and save it again.'))));
  return typedText(value);
}
