import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSamePerson, type Seat } from '../../engine/seat.ts';
import { useStored } from '../../storage/use-stored.ts';
import { useOneAtATime } from '../../ui/double-tap.ts';
import { Field } from '../../ui/fields.tsx';
import { CROSS, Icon } from '../../ui/Icon.tsx';
import { useKept } from '../../ui/kept.ts';
import { Problem, useProblem } from '../../ui/Problem.tsx';
import { t } from '../../words/message.ts';
import { defaultName } from '../../words/seats.ts';
import { LINE_UP_KEYS, type LineUp, likelySeats, loadCandidates, rememberLineUp } from '../last-line-up.ts';
import { playerCalled, typedSeat, withPlayer } from '../line-up.ts';
import { freeLooks } from '../looks.ts';
import { playerIn, seatOf } from '../profiles.ts';
import type { Player } from '../roster.ts';
import { admit, admitAll } from './admit.ts';
import { Chips } from './Chips.tsx';
import { AnimalFace, Face } from './Face.tsx';
import './line-up.css';

/** `number` counts from 1. */
export interface SeatWords {
  readonly add: string;
  name(number: number): string;
  remove(number: number): string;
}

const PLAYER_WORDS: SeatWords = {
  add: t('Add a player'),
  name: (number) => t('Name of player {number}', { number }),
  remove: (number) => t('Remove player {number}', { number }),
};

interface Props {
  /** Give its id as the `key` too, if it can change. */
  lineUp: LineUp;
  /** What the form calls a seat, if not a player's. */
  seatWords?: SeatWords;
  /** For a dialog whose title already asks who is playing. */
  isLegendHidden?: boolean;
  /** The words on the button that submits. */
  action: string;
  onSubmit: (players: Seat[]) => void;
  /** Why the game cannot start, shown beside that button. */
  problem?: ComponentChildren;
  /** The game's own fields for one seat, shown under its name. */
  seatFields?: (seat: Seat, index: number) => ComponentChildren;
  /** Lets the game drop what it holds for that seat. */
  onRemove?: (index: number) => void;
  /** The game's own fields, shown under the seats, which they may depend on. */
  children?: ComponentChildren | ((seats: readonly Seat[]) => ComponentChildren);
}

const nameFieldsIn = (form: HTMLFormElement | null) => [
  ...(form?.querySelectorAll<HTMLElement>('.line-up-seat input') ?? []),
];

/** Enter leads from each name to the next, and only from the last does it submit. */
function enterNextName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  const fields = nameFieldsIn(event.currentTarget);
  const next = fields.find((_, index) => fields[index - 1] === event.target);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** The form that starts a game: who is playing, then whatever the game wants to ask. */
export function LineUpForm(props: Props): JSX.Element | null {
  const { lineUp, seatWords = PLAYER_WORDS, action, onSubmit, seatFields, onRemove, children } = props;
  const { id, least, most } = lineUp;
  const [likely, setLikely] = useState<Seat[]>();
  const [typed, keepTyped] = useKept<Seat[]>(`line-up/${id}`);
  const [problem, setProblem] = useProblem();
  const roster = useStored(LINE_UP_KEYS, () => loadCandidates(id));
  const submitting = useOneAtATime();
  const form = useRef<HTMLFormElement>(null);
  const isSeatNew = useRef(false);

  useEffect(() => {
    likelySeats(lineUp).then(setLikely);
  }, [id, least, most]);
  // The focus moves to a new seat's field, as the button that added it may have gone.
  useLayoutEffect(() => {
    if (!isSeatNew.current) return;
    isSeatNew.current = false;
    nameFieldsIn(form.current).at(-1)?.focus();
  }, [typed]);
  if (!likely || !roster) return null;

  // A player may have been renamed while the form was kept.
  const seats = (typed ?? likely).map((seat) => {
    const player = playerIn(roster, seat);
    return player ? seatOf(player) : seat;
  });
  const change = (next: Seat[]) => {
    keepTyped(next);
    setProblem('');
  };
  const start = async () => {
    const players = await admitAll(seats);
    setProblem(players.ok ? '' : players.reason);
    if (!players.ok) return;
    await rememberLineUp(id, players.value);
    // Whoever was typed has a chip from now on, and needs no field.
    setLikely(players.value.map((seat) => (seat.playerId ? seat : { name: seat.unnamed ? '' : seat.name })));
    keepTyped(undefined);
    onSubmit(players.value);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    submitting.run(start);
  };
  const addSeat = () => {
    isSeatNew.current = true;
    change([...seats, { name: '' }]);
  };
  const freeLastSeat = () => {
    isSeatNew.current = true;
    change(seats.with(-1, { name: '' }));
  };
  const remove = (index: number) => {
    change(seats.toSpliced(index, 1));
    onRemove?.(index);
  };
  const removeByButton = (index: number) => {
    remove(index);
    // The button that was pressed may be about to go.
    form.current?.querySelector('legend')?.focus();
  };
  const placeOf = (someone: Seat) => seats.findIndex((seat) => isSamePerson(seat, someone));
  const sitDown = async (player: Player) => {
    if (await admit(player)) change(withPlayer(seats, seatOf(player), most));
  };
  const toggle = (player: Player) => {
    const index = placeOf(seatOf(player));
    if (index < 0) sitDown(player);
    else if (seats.length > least) remove(index);
    else change(seats.with(index, { name: '' }));
  };
  // Each seat as the game would get it: a name that is taken is that person, and a blank is "Player 1".
  const resolved = seats.map((seat, index) => {
    const player = playerIn(roster, seat) ?? playerCalled(roster, seat.name);
    return player ? seatOf(player) : typedSeat(seat.name, index);
  });
  const newcomers = resolved.filter((seat) => !seat.playerId && !seat.unnamed);
  const newLooks = freeLooks(roster, newcomers.length);
  /** Someone new is shown as they will look in the game. */
  const faceAt = (index: number) => {
    const seat = resolved[index] as Seat;
    const look = newLooks[newcomers.indexOf(seat)];
    return look ? <AnimalFace {...look} /> : <Face seat={seat} />;
  };

  return (
    <form ref={form} class="stack fill line-up" onSubmit={submit} onKeyDown={enterNextName}>
      <fieldset class="stack">
        <legend tabIndex={-1} class={props.isLegendHidden ? 'unseen' : undefined}>
          {most === 1 ? t('Your name') : t('Who is playing?')}
        </legend>
        <Chips
          people={roster}
          isSeated={(seat) => placeOf(seat) >= 0}
          placeOf={seats.length > 1 ? (seat) => placeOf(seat) + 1 : undefined}
          onPress={toggle}
        />
        {seats.map((seat, index) => (
          <div class="stack line-up-place" key={index}>
            {playerIn(roster, seat) ? (
              seats.length > 1 &&
              seatFields?.(seat, index) && (
                <p class="row line-up-name">
                  <Face seat={seat} /> <bdi>{seat.name}</bdi>
                </p>
              )
            ) : (
              <div class="row line-up-seat">
                {faceAt(index)}
                <Field
                  label={most === 1 ? t('Your name') : seatWords.name(index + 1)}
                  isLabelHidden
                  placeholder={defaultName(index)}
                  value={seat.name}
                  onInput={(name) => change(seats.with(index, { name }))}
                />
                {seats.length > least && (
                  <button
                    type="button"
                    class="icon-button"
                    aria-label={seatWords.remove(index + 1)}
                    onClick={() => removeByButton(index)}
                  >
                    <Icon path={CROSS} />
                  </button>
                )}{' '}
              </div>
            )}{' '}
            {seatFields?.(resolved[index] as Seat, index)}
          </div>
        ))}
        {seats.length < most && (
          <button type="button" class="button line-up-add" onClick={addSeat}>
            {seatWords.add}
          </button>
        )}{' '}
        {seats.length === most && seats.every((seat) => playerIn(roster, seat)) && (
          <button type="button" class="button line-up-add" onClick={freeLastSeat}>
            {t('Someone new')}
          </button>
        )}
      </fieldset>
      {children && <div class="stack">{typeof children === 'function' ? children(resolved) : children}</div>}
      <div class="sticky-bar stack">
        <Problem>{problem || props.problem}</Problem>
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
