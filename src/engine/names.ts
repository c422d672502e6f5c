// A name comes from a keyboard or a file, and is shown among the app's own words: in a page, the log and a terminal.

/** A terminal's escape sequence, and the marks that set the direction of all the text after them. */
const COMMANDS = /\p{Cc}\[[\d;?]{1,20}[a-z]|\p{Bidi_Control}/giu;
const SPACING = /[\s\p{Cc}\u200b]+/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The name of a person, a team, a label, a pack or a file as it is kept: composed, on one line, and only text. */
export const cleanName = (typed: string): string =>
  typed.replace(COMMANDS, '').replace(SPACING, ' ').trim().normalize('NFC');

/** A name for use inside a sentence. One in a right-to-left script gets bidi isolates, or it would swap places with a score. */
export function isolated(name: string): string {
  const clean = cleanName(name);
  return RIGHT_TO_LEFT.test(clean) ? `\u2068${clean}\u2069` : clean;
}

/** A sentence on one line, with nothing in it that commands a terminal or turns text round. Bidi isolates stay. */
export const plainLine = (text: string): string =>
  text
    .split(/\u2068([^\u2068\u2069]*)\u2069/)
    .map((part, index) => {
      const plain = part.replace(COMMANDS, '').replace(SPACING, ' ');
      return index % 2 === 1 ? isolated(plain) : plain;
    })
    .join('');
