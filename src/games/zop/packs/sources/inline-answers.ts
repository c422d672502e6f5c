// A pub quiz may have each answer on its question's line.
const AFTER_QUESTION_MARK = /^(.+[?？]) +(?:[-–—=:>]+ )?(?:\(([^?？]{1,80})\)|([^?？(][^?？]{0,80}))$/;
const AFTER_DASH = /^(.+) [-–—] ([^?？]{1,80})$/;
/** The space after a full stop, but not after an initial or a title such as “St.”. */
const AFTER_STOP = /(?<=\.)(?<!\.\.|(?:^|[\s.(])(?:\p{L}|Mrs?|Ms|Dr|Prof|St|Mt|No|vs)\.) +/u;

/** The question and the answer of “Where? York” or “Name the city - York”. */
export const splitAtSign = (line: string): string[] | undefined =>
  (AFTER_QUESTION_MARK.exec(line.trim()) ?? AFTER_DASH.exec(line.trim()))?.slice(1).filter(Boolean);

/** Splits “Name the city. York” likewise, unless a second stop leaves it in doubt or the rest reads like a sentence. */
export function splitAtStop(line: string): string[] | undefined {
  const [text = '', answer = '', more] = line.trim().split(AFTER_STOP);
  return !more && /^(?!\(|Name )(\S+ ){0,5}\S*[^\s.?？:]$/.test(answer) ? [text, answer] : undefined;
}
