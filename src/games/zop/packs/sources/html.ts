import { decodeHTML, decodeHTMLStrict } from 'entities/decode';
import { inScript } from '../../../../sheets/scripts.ts';

const TAG = /<\/?[a-z][^<>]*>/gi;
const SCRIPT = /<su([pb])\b[^<>]*>((?:[^<]|<(?!\/?su[pb]\b)){0,200})<\/su\1>/gi;

/** The words of some HTML. A power stays raised, or ten squared would turn into 102. */
export function plainText(html: string): string {
  const [start = '', ...comments] = html.split('<!--');
  const withoutComments = start + comments.map((part) => part.split('-->').slice(1).join('-->')).join('');
  const small = (_: string, kind: string, inside: string) =>
    inScript(decodeHTML(inside.replace(TAG, '')), /p/i.test(kind) ? 'superscript' : 'subscript');
  const raise = (text: string) => text.replace(SCRIPT, small);
  // Twice, for a power of a power. Any that is left over still keeps a sign.
  const text = raise(raise(withoutComments))
    .replace(/<sup\b[^<>]*>/gi, '^')
    .replace(/<\/?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>/gi, ' ')
    .replace(TAG, '');
  return decodeHTML(text).replace(/\s+/g, ' ');
}

/** A file that was filled from a web service may still say `Kirk&#039;s`. A question about `&quot;` itself stays so. */
export const unescaped = (text: string): string =>
  /\w&#0?39;|&(quot|#0?39);\w/.test(text) ? decodeHTMLStrict(text) : text;

/** Text that was written for a web page, in plain words. A question about tags keeps them. */
export function fromWebPage(text: string): string {
  const isParagraph = /^<(p|div)[ >]/i.test(text) && /<\/(p|div)>$/i.test(text) && plainText(text).trim().includes(' ');
  const isBroken = /\w ?<br ?\/?> ?\w/i.test(text) && /[?.]$/.test(text);
  const hasScript = /<su[pb]>[^<]+<\/su[pb]>/i.test(text) && /\s|\w<su[pb]>/.test(text);
  if (isParagraph || isBroken || hasScript) return plainText(text).trim();
  return /&(quot|#0?39);|&lt;[^<]{0,99}&gt;/.test(text) ? decodeHTMLStrict(text) : text;
}
