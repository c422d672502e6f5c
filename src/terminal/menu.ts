import { ok, refuse } from '../engine/result.ts';
import type { Seated } from '../engine/rules.ts';
import { alternatives, listed } from '../words/lists.ts';
import { askUntil, sayRefusal } from './input.ts';
import { complain, type Span, say, styled } from './output.ts';
import type { SaveFile } from './save-file.ts';

export interface Choice {
  readonly key: number;
  readonly label: string;
}

export const showChoice = ({ key, label }: Choice): Span[] => ['  ', styled(`(${key})`, 'bold'), ` ${label}`];

/** Lists the choices and asks until one is picked, by its number or its label. */
export function choose<C extends Choice>(choices: readonly C[], prompt = 'Choose: '): Promise<C> {
  for (const choice of choices) say(...showChoice(choice));
  const keys = choices.map(({ key }) => key);
  return askUntil((typed) => {
    const choice = choices.find(({ key, label }) => [String(key), label.toLowerCase()].includes(typed.toLowerCase()));
    return choice ? ok(choice) : refuse(`Type ${alternatives(keys.map(String))}.`);
  }, prompt);
}

export function greet(name: string, tagline: string): void {
  say(styled(`Welcome to ${name}!`, 'bold'));
  say(tagline);
  say(styled('Made by the Rainy Day contributors.', 'faint'));
}

interface Item extends Choice {
  /** Left out for Exit. */
  act?(): void | Promise<void>;
}

interface MenuActions {
  /** Plays the game that is unfinished, or a new one, until it ends or is paused. */
  start(): Promise<void>;
  /** Called for New, once no game is unfinished. */
  reset?(): void;
  readonly more?: readonly Item[];
}

/** The menu that every game has. It returns at Exit. */
export async function runMenu<Setup, Move, State extends Seated>(
  saves: SaveFile<Setup, Move, State>,
  { start, reset, more = [] }: MenuActions,
): Promise<void> {
  const startAfresh = async () => {
    // Here New always abandons: the terminal keeps no rankings, so there is no loss to dodge.
    const abandoned = await saves.session?.play({ type: 'abandon' });
    if (abandoned && !abandoned.ok) return sayRefusal(abandoned.reason);
    reset?.();
    say('Ready for a new game.');
  };
  const items: Item[] = [
    { key: 1, label: 'Start', act: start },
    { key: 2, label: 'New', act: startAfresh },
    ...more,
    { key: 9, label: 'Exit' },
  ];
  for (;;) {
    const match = saves.catchUp()?.match.peek();
    say();
    if (match) {
      const names = listed(match.state.players.map(({ name }) => name));
      const progress = saves.definition.wordProgress(saves.definition.progress(match.state));
      say(`Unfinished game: ${names}. ${progress} with Start.`);
    }
    const { act } = await choose(items);
    if (!act) return;
    await act();
  }
}

/** Says goodbye however `play` ends: by Exit, Ctrl-C or the end of the input. */
export async function withGoodbye<Setup, Move, State extends Seated>(
  saves: SaveFile<Setup, Move, State>,
  play: () => Promise<void>,
): Promise<void> {
  try {
    await play();
  } finally {
    await saves.session?.saveAgain();
    if (saves.session?.isUnsaved.peek()) complain('Your unfinished game could not be saved.');
    else if (saves.session) say('Your game is saved.');
    say(`Goodbye, and thanks for playing ${saves.definition.name}!`);
  }
}
