import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Face } from '../../../../players/ui/Face.tsx';
import { CancelButton, Dialog, showDialog } from '../../../../ui/Dialog.tsx';
import { t } from '../../../../words/message.ts';
import { modeOf } from '../core/modes.ts';
import { type Bowler, frameOf, queue, type State, scratchOf } from '../core/state.ts';
import { teamOf } from '../core/teams.ts';
import { absences, notesInPlay } from '../words/commentary.ts';
import { Marks } from './Frames.tsx';
import { modeLookOf } from './mode-looks.ts';
import { type CardActions, ScoreCard } from './ScoreCard.tsx';
import './sheet.css';

interface Props extends CardActions {
  state: State;
  /** Short names, by seat. */
  names: readonly string[];
  earlier: readonly State[];
  /** Whoever is being cheered. The sheet stays on them. */
  held: Bowler | undefined;
}

/** More cards than these go two abreast on the lane display. */
const MOST_LINES = 6;

function cardFor(
  bowler: Bowler,
  { state, earlier, held, onPick, onName }: Props,
  key: number,
  column?: number,
): JSX.Element {
  const waiting = queue(state);
  const lit = held ? held.line.length - 1 : frameOf(bowler);
  return (
    <ScoreCard
      key={key}
      bowler={bowler}
      notes={notesInPlay(bowler, state, earlier)}
      now={bowler === (held ?? waiting[0]) ? lit : undefined}
      isCallable={modeOf(state.setup).mayCallOutOfTurn && waiting.indexOf(bowler) > 0}
      column={column}
      onPick={onPick}
      onName={onName}
    />
  );
}

function Absences({ state }: { state: State }): JSX.Element | null {
  const said = absences(state.setup);
  return said.length > 0 ? <small class="bowling-absences">{said.join(' · ')}</small> : null;
}

/** Every card, as large as the screen allows. Two teams take a side each. */
export function LaneDisplay(props: Props): JSX.Element {
  const { bowlers, setup } = props.state;
  const teams = bowlers.map((bowler) => teamOf(bowler, setup));
  const isByTeam = new Set(teams).size > 1;
  const half = bowlers.length > MOST_LINES ? Math.ceil(bowlers.length / 2) : bowlers.length;
  const columns = teams.map((team, place) => 1 + (isByTeam ? team : Math.floor(place / half)));
  const rows = Math.max(...[1, 2].map((side) => columns.filter((column) => column === side).length));
  const sheet = useRef<HTMLDivElement>(null);
  const seatUp = queue(props.state)[0]?.seat;
  useEffect(
    () => sheet.current?.querySelector('section[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    [seatUp],
  );
  return (
    <>
      <div
        ref={sheet}
        class="bowling-sheet bowling-display"
        style={{ '--rows': rows, '--columns': Math.max(...columns) }}
      >
        {bowlers.map((bowler, place) => cardFor(bowler, props, bowler.seat, columns[place]))}
      </div>
      <Absences state={props.state} />
    </>
  );
}

/** For a phone: one card, and a row for each other bowler, which shows theirs. */
export function Sheet(props: Props): JSX.Element {
  const { state, names, held } = props;
  const { bowlers, setup } = state;
  const sheet = useRef<HTMLDivElement>(null);
  // A look at someone else's card lasts until the next move.
  const [look, setLook] = useState<{ state: State; bowler: Bowler }>();
  const [up, next] = queue(state);
  const shown = (look?.state === state ? look.bowler : (held ?? up)) as Bowler;
  const { room } = modeLookOf(setup);
  const isCrowd = bowlers.length - 1 > room.rows;
  const isPacked = bowlers.length - 1 > room.crowd;

  const lookAt = (bowler: Bowler) => {
    setLook({ state, bowler });
    sheet.current?.querySelector('h2')?.focus();
  };
  const coming = shown === up ? next : up;
  const status = (bowler: Bowler) => (bowler.isOut && t('out')) || (bowler === coming && t('up next'));
  const rows = (onPick?: (bowler: Bowler) => void) => {
    const Row = onPick ? 'button' : 'span';
    return bowlers.map((bowler) => (
      <Row
        key={bowler.seat}
        // Hiding a row is quicker than making it, and its picture, again.
        hidden={bowler === shown}
        class={bowler === coming ? 'card bowling-other is-next' : 'card bowling-other'}
        onClick={onPick && (() => onPick(bowler))}
      >
        <Face seat={bowler.player} /> <bdi>{names[bowler.seat]}</bdi>{' '}
        <small class={onPick || bowler.isOut ? undefined : 'unseen'}>{status(bowler)}</small>{' '}
        {onPick && <Marks frame={bowler.line.at(-1) ?? []} />} <b>{scratchOf(bowler)}</b>{' '}
      </Row>
    ));
  };
  const askWhose = async () => {
    const bowler = await showDialog<Bowler>((answer) => (
      <Dialog title={t('Whose card?')} onClose={() => answer()}>
        <div class="bowling-others">{rows(answer)}</div>
        <CancelButton />
      </Dialog>
    ));
    if (bowler) lookAt(bowler);
  };

  return (
    <div ref={sheet} class="bowling-sheet">
      {cardFor(shown, props, 0)}
      {isCrowd ? (
        <button
          type="button"
          class={`bowling-others bowling-crowd ${isPacked ? 'is-throng' : ''}`}
          aria-haspopup="dialog"
          onClick={askWhose}
        >
          {rows()}
        </button>
      ) : (
        <div class="bowling-others">{rows(lookAt)}</div>
      )}
      <Absences state={state} />
    </div>
  );
}
