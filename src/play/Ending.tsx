import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { askToName } from '../players/ui/ask-to-name.ts';
import { Face } from '../players/ui/Face.tsx';
import { useSeats } from '../players/ui/use-people.ts';
import { Shower } from '../ui/Confetti.tsx';
import { Icon } from '../ui/Icon.tsx';
import { focusHeading, useFocus } from '../ui/keyboard.ts';
import { longestWord } from '../ui/longest-word.ts';
import { Picture } from '../ui/Picture.tsx';
import { Screen, type ScreenProps } from '../ui/Screen.tsx';
import { t } from '../words/message.ts';
import { Awards } from './Awards.tsx';
import { Duel, Ratings } from './ending-figures.tsx';
import { type Finisher, PODIUM_PLACES, Podium } from './Podium.tsx';
import './ending.css';

export interface NextAction {
  readonly label: string;
  /** The path of an `Icon`, for a player who cannot read the label. */
  readonly icon?: string;
  readonly onClick: () => void;
}

interface Props extends Pick<ScreenProps, 'title' | 'parent' | 'note' | 'onMore' | 'help' | 'class'> {
  /** The large words: "Ann wins!" */
  result: string;
  /** A line under them. */
  detail?: ComponentChildren;
  /** In the order of their seats. Two are shown as a score, and three or more on a podium. */
  finishers: readonly Finisher[];
  /** `quiet` has no confetti, as after a loss. At a `party` nobody loses: there are no places and no scores. */
  mood?: 'cheer' | 'quiet' | 'party';
  /** False keeps the podium, but gives no place to those who are not on it. */
  ranksEveryone?: boolean;
  /** Shown in place of the winner's face. */
  picture?: string;
  /** Confetti falls only on a game that has just ended. */
  endedAt?: number | undefined;
  /** The game, with its seats as they were played. Each that is still a "Player 1" is offered a name. */
  game: Parameters<typeof askToName>[0];
  /** The one thing to do next. */
  next: NextAction;
  /** Lesser steps, beside it. */
  others?: readonly NextAction[];
  children?: ComponentChildren;
}

const JUST_ENDED_MS = 5000;
/** A result of more characters than this is set in smaller type. */
const LONG_RESULT = 22;

function Faces({ of }: { of: readonly Finisher[] }): JSX.Element {
  return (
    <div class="ending-faces" style={{ '--count': of.length }}>
      {of.map(({ seat }, index) => (
        <Face key={index} seat={seat} />
      ))}
    </div>
  );
}

function Naming({ game }: Pick<Props, 'game'>): JSX.Element | null {
  const unnamed = useSeats(game.players).flatMap(({ name, seatId }, index) => (seatId ? { name, index } : []));
  if (unnamed.length === 0) return null;
  const ask = (index: number) => askToName(game, index).then(focusHeading);
  return (
    <div class="ending-naming">
      {unnamed.map(({ name, index }) => (
        <button key={index} type="button" class="button small" onClick={() => ask(index)}>
          {t('Who is {name}?', { name })}
        </button>
      ))}
    </div>
  );
}

/** The whole screen at the end of any game: who won, what each did well, and what to do next. */
export function Ending(props: Props): JSX.Element {
  const {
    result,
    detail,
    finishers,
    mood = 'cheer',
    ranksEveryone = true,
    picture,
    endedAt = 0,
    game,
    next,
    others = [],
    children,
    ...screen
  } = props;
  const heading = useFocus<HTMLHeadingElement>();
  const id = useId();
  const [isFresh] = useState(() => Math.abs(Date.now() - endedAt) < JUST_ENDED_MS);
  const isRanked = mood !== 'party';
  const hasPodium = isRanked && finishers.length >= PODIUM_PLACES;
  const [one, other] = finishers;
  const isDuel = isRanked && !hasPodium && one && other && one.score !== undefined;

  const stage = (
    <div class={`ending-stage is-${mood}`}>
      {picture && <Picture of={picture} class="ending-picture" />}
      {!picture && !hasPodium && <Faces of={finishers.filter(({ place }) => place === 1 || !isRanked)} />}
      <h2
        ref={heading}
        tabIndex={-1}
        aria-describedby={`${id}-detail ${id}-figures`}
        style={longestWord(result)}
        class={result.length > LONG_RESULT ? 'is-long' : undefined}
      >
        {result}
      </h2>
      {detail && <p id={`${id}-detail`}>{detail}</p>}
      <div id={`${id}-figures`} class="ending-figures">
        {isDuel && <Duel one={one} other={other} />}
        <Ratings finishers={finishers} />
      </div>
      {hasPodium && <Podium finishers={finishers} />}
    </div>
  );

  return (
    <Screen {...screen} layout="split" class={`ending ${screen.class ?? ''}`} stage={stage}>
      {isFresh && mood !== 'quiet' && <Shower />}
      <Naming game={game} />
      <Awards finishers={finishers} isRanked={isRanked && ranksEveryone} />
      {children}
      <div class="sticky-bar buttons ending-steps">
        {others.map(({ label, icon, onClick }) => (
          <button key={label} type="button" class="button" onClick={onClick}>
            {icon && <Icon path={icon} />}
            {label}
          </button>
        ))}
        <button type="button" class="button primary" onClick={next.onClick}>
          {next.icon && <Icon path={next.icon} />}
          {next.label}
        </button>
      </div>
    </Screen>
  );
}
