import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Result } from '../../../../engine/result.ts';
import { ANIMALS, COLOURS, type Look } from '../../../../players/looks.ts';
import { AnimalFace } from '../../../../players/ui/Face.tsx';
import type { Playback, Player } from '../../media/ui/player.ts';
import { isOpen, letterOf, type Question } from '../../questions/question.ts';
import type { Night } from '../core/night.ts';
import type { Move } from '../core/rules.ts';

export const HELP = 'quiz-night';
export const SET_UP_PATH = '/zop/host';

/** What the host's controls work with. */
export interface Hosting {
  readonly night: Night;
  play(move: Move): Promise<Result<unknown>>;
}

/** What only the host's own slide has. The audience's has no control. */
interface Controls extends Pick<Hosting, 'play'> {
  onTick(team: number): void;
  /** The buttons for getting ready, which stand on the first slide. */
  readonly preparations: ComponentChildren;
  readonly player?: Player;
}

export interface SlideProps {
  night: Night;
  /** How far the clip on the screen has played. */
  playback?: ReadonlySignal<Playback>;
  controls?: Controls;
}

export const numberOptions = (values: readonly number[]): (readonly [number, string])[] =>
  values.map((value) => [value, String(value)]);

/** There are fewer animals than teams, so the colour follows from the team's number. */
export const lookOf = ({ animal, id }: { animal: string; id: number }): Look => ({
  animal: ANIMALS.find((known) => known === animal) ?? 'fox',
  // The last colour is grey.
  colour: COLOURS[(id * 5 + 3) % (COLOURS.length - 1)] ?? 'grey',
});

export const TeamFace = ({ team }: { team: { animal: string; id: number } }): JSX.Element => (
  <AnimalFace {...lookOf(team)} />
);

/** "B: The Danube", or for an open question, its answer. */
export const answerText = (question: Question): string =>
  `${isOpen(question) ? '' : `${letterOf(question.answer)}: `}${question.options[question.answer]}`;
