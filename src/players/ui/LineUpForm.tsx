import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defaultName, type Seat } from '../../engine/seat.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CROSS } from '../../ui/icons.ts';
import { lastLineUp, rememberLineUp } from '../last-line-up.ts';
import { checkLineUp } from '../line-up.ts';

interface Props {
  /** The line-up is remembered under this id. Give it as the `key` too, if it can change. */
  id: string;
  least: number;
  most: number;
  /** What a person in this game is called. */
  person?: string;
  /** The words on the button that submits. */
  action: string;
  onSubmit: (players: Seat[]) => void;
  /** The game's own fields for one seat, shown under its name. */
  seatFields?: (seat: Seat, index: number) => ComponentChildren;
  /** Lets the game drop what it holds for that seat. */
  onRemove?: (index: number) => void;
  /** The game's own fields, shown under the seats. */
  children?: ComponentChildren;
}

/** The form that starts a game: who is playing, then whatever the game wants to ask. */
export function LineUpForm(props: Props): JSX.Element | null {
  const { id, least, most, person = 'player', action, onSubmit, seatFields, onRemove, children } = props;
  const [seats, setSeats] = useState<Seat[]>();
  const [problem, setProblem] = useState('');

  useEffect(() => {
    lastLineUp(id, least).then((last) => setSeats(last.slice(0, most)));
  }, [id, least, most]);
  if (!seats) return null;

  const submit = (event: Event) => {
    event.preventDefault();
    const players = checkLineUp(seats);
    setProblem(players.ok ? '' : players.reason);
    if (!players.ok) return;
    rememberLineUp(id, seats);
    onSubmit(players.value);
  };
  const remove = (index: number) => {
    setSeats(seats.toSpliced(index, 1));
    onRemove?.(index);
  };

  return (
    <form class="stack fill" onSubmit={submit}>
      <fieldset class="stack">
        <legend>{most === 1 ? 'Your name' : 'Who is playing?'}</legend>
        {seats.map((seat, index) => (
          <div class="stack" key={index}>
            <div class="row">
              <input
                class="input grow"
                aria-label={most === 1 ? 'Your name' : `Name of ${person} ${index + 1}`}
                placeholder={defaultName(index)}
                autocomplete="off"
                value={seat.name}
                onInput={({ currentTarget }) => setSeats(seats.with(index, { name: currentTarget.value }))}
              />
              {seats.length > least && (
                <button
                  type="button"
                  class="icon-button"
                  aria-label={`Remove ${person} ${index + 1}`}
                  onClick={() => remove(index)}
                >
                  <Icon path={CROSS} />
                </button>
              )}
            </div>
            {seatFields?.(seat, index)}
          </div>
        ))}
        {seats.length < most && (
          <button type="button" class="button" onClick={() => setSeats([...seats, { name: '' }])}>
            Add a {person}
          </button>
        )}
      </fieldset>
      {children}
      <div class="actions stack">
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
