// Lets the tour, which is written in English, find its way round the pseudo-language.
import { readFileSync } from 'node:fs';
import { PSEUDO_MARK } from '../../tools/words/compile.ts';

export const PSEUDO_SITE = 'node_modules/.cache/pseudo';

/**
 * A character, an escape or a class of a pattern. Anything else in it, such as `^` or `|`, matches nothing itself. `.*`
 * is left alone too: it takes in marks already, and a second way to match each would take exponential time.
 */
const ATOM = /\(\?[:=!]|\.[*+]|\{[\d,]+\}|(\\.|\[[^\]]*\]|[^^$()|*+?])/g;

/** A pattern that matches the same text with any marks in it. */
function withMarks(text, { exact = false } = {}) {
  if (text === undefined) return undefined;
  const isPlain = typeof text === 'string';
  const source = isPlain ? text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&') : text.source;
  const loose = source.replace(ATOM, (part, atom) => (atom ? `(?:${atom}${PSEUDO_MARK}*)` : part));
  if (!isPlain) return new RegExp(loose, text.flags);
  return exact ? new RegExp(`^\\s*${loose}\\s*$`) : new RegExp(loose, 'i');
}

const ARGUMENTS = {
  getByRole: (role, options = {}) => [role, { ...options, name: withMarks(options.name, options), exact: undefined }],
  getByText: (text, options) => [withMarks(text, options)],
  getByLabel: (text, options) => [withMarks(text, options)],
};

/** The names in a file on disk, such as those of a backup's people and packs. */
const namesIn = (path) =>
  readFileSync(path, 'utf8')
    .match(/"name": ?"[^"]*"/g)
    ?.join(' ')
    .replaceAll('"name"', '') ?? '';

/** The page, or a locator on it, with names matched loosely. `onTyped` hears all that is typed or put in as a file. */
export function inPseudo(target, onTyped) {
  return new Proxy(target, {
    get(_, method) {
      const member = target[method];
      if (typeof member !== 'function' || method === 'constructor') return member;
      return (...given) => {
        if (method === 'fill') onTyped(given[0]);
        if (method === 'setInputFiles')
          onTyped(typeof given[0] === 'string' ? namesIn(given[0]) : `${given[0].name} ${given[0].buffer}`);
        const result = member.apply(target, Object.hasOwn(ARGUMENTS, method) ? ARGUMENTS[method](...given) : given);
        return typeof result?.getByRole === 'function' ? inPseudo(result, onTyped) : result;
      };
    },
  });
}
