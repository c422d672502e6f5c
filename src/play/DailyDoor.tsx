import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Day } from '../engine/calendar.ts';
import { isolated } from '../engine/names.ts';
import type { Result } from '../engine/result.ts';
import { ok } from '../engine/result.ts';
import type { Definition, Seated } from '../engine/rules.ts';
import type { SavedGame } from '../engine/saved-game.ts';
import type { Seat } from '../engine/seat.ts';
import { isUnnamed } from '../engine/seat.ts';
import { dayStamp } from '../engine/timestamps.ts';
import { loadCandidates, rememberLineUp, shownSeats } from '../players/last-line-up.ts';
import { playerIn, seatOf } from '../players/profiles.ts';
import { needsPin } from '../players/roster.ts';
import { readmit } from '../players/ui/admit.ts';
import { askToName } from '../players/ui/ask-to-name.ts';
import { Chips } from '../players/ui/Chips.tsx';
import { Face } from '../players/ui/Face.tsx';
import { useSeats } from '../players/ui/use-people.ts';
import { askWhoPlays, WhoButton } from '../players/ui/WhoPlays.tsx';
import { useStored } from '../storage/use-stored.ts';
import { useOneAtATime } from '../ui/double-tap.ts';
import { Problem, useProblem } from '../ui/Problem.tsx';
import { replace, route } from '../ui/route.ts';
import { Screen } from '../ui/Screen.tsx';
import { t } from '../words/message.ts';
import { startSession } from './browser-sessions.ts';
import type { Go } from './daily.ts';
import { DAILY_PLAYER, goOn, loadGoes } from './daily.ts';
import { pathOf, playPath } from './listing.ts';
import { handOver } from './Resumed.tsx';

interface Props<Setup, Move, State extends Seated> {
  definition: Definition<Setup, Move, State>;
  day: Day;
  /** Called only if whoever plays has not begun. */
  deal: () => Promise<Result<Setup>>;
  /** Where Back leads. */
  parent: string;
  /** Asks who is playing even if there is no doubt. */
  mustAsk?: boolean;
}

/** Begins this person's game of the day, and gives its id. */
async function begin<Setup, Move, State extends Seated>(
  { definition, day, deal }: Props<Setup, Move, State>,
  seat: Seat,
): Promise<Result<string>> {
  const mark = { day, wasBegunOnTheDay: day === dayStamp(Date.now()) };
  const setup = await deal();
  if (!setup.ok) return setup;
  // Another tab may have begun it since the door was drawn.
  const start = async () => {
    const other = goOn(day, seat, await loadGoes(definition.id));
    if (other) return ok(other.id);
    const session = await startSession(definition, [seat], setup.value, mark);
    handOver(session);
    return ok(session.match.peek().saved.id);
  };
  return navigator.locks ? navigator.locks.request(`rainy-day/${definition.id}`, start) : start();
}

async function loadDoor(kind: string, day: Day) {
  const [[seat], people, goes] = await Promise.all([
    shownSeats(DAILY_PLAYER),
    loadCandidates(DAILY_PLAYER.id),
    loadGoes(kind),
  ]);
  const usual = seat as Seat;
  const player = playerIn(people, usual);
  const others = people.filter((other) => other !== player);
  const own = goOn(day, usual, goes);
  const mayBeAnother = others.some(({ isOffered }) => isOffered);
  // Nobody lands on someone else's answers, or is stopped by someone else's PIN.
  const isInDoubt = own?.isFinished || (player && needsPin(player)) || (mayBeAnother && (own !== undefined || !player));
  return { usual, own, others, goes, isInDoubt };
}

function wayIn(seat: Seat, go: Go | undefined): string {
  const name = isolated(seat.name);
  if (!go) return t('Play as {name}', { name });
  return go.isFinished ? t('See {name}’s result', { name }) : t('Carry on as {name}', { name });
}

const noteOn = (go: Go | undefined) => go && (go.isFinished ? t('done') : t('begun'));

/** The way into a day's puzzle. It goes straight on to the game, unless it has to ask who is playing. */
export function DailyDoor<Setup, Move, State extends Seated>(props: Props<Setup, Move, State>): JSX.Element | null {
  const { definition, day, parent, mustAsk = false } = props;
  const door = useStored([], () => loadDoor(definition.id, day));
  const [problem, setProblem] = useProblem();
  const entering = useOneAtATime();

  const enter = (chosen: Seat) =>
    entering.run(async () => {
      const screen = route.peek();
      const go = goOn(day, chosen, door?.goes ?? []);
      // Anyone may look at a finished game.
      const [seat] = (go?.isFinished ? [go.seat] : await readmit([chosen])) ?? [];
      if (!seat) return;
      const [game] = await Promise.all([
        go ? ok(go.id) : begin(props, seat),
        rememberLineUp(DAILY_PLAYER.id, [go?.seat ?? seat]),
      ]);
      if (!game.ok) setProblem(game.reason);
      else if (route.peek() === screen) replace(playPath(definition.id, game.value));
    });
  const isAsking = mustAsk || door?.isInDoubt;
  useLayoutEffect(() => {
    if (!door || isAsking) return;
    // The game's own screen admits its player.
    if (door.own) replace(playPath(definition.id, door.own.id));
    else enter(door.usual);
  }, [door]);
  if (!door || !(isAsking || problem)) return null;

  const { usual, own, others, goes } = door;
  const askWho = async () => {
    const [seat] = (await askWhoPlays(DAILY_PLAYER)) ?? [];
    if (seat) enter(seat);
  };
  // Where people have names, "Player 1" is not the likeliest answer.
  const isPassedOver = isUnnamed(usual) && !own && others.length > 0;
  const asUsual = (
    <button type="button" class={isPassedOver ? 'button' : 'button primary'} onClick={() => enter(usual)}>
      <Face seat={usual} /> {wayIn(usual, own)}
    </button>
  );
  return (
    <Screen title={definition.name} parent={parent} class="daily-door">
      <h2>{t('Who is playing?')}</h2>
      <p>{t('Everyone has their own go, and their own streak.')}</p>
      {!isPassedOver && asUsual}
      <Chips
        people={others}
        noteOf={(seat) => noteOn(goOn(day, seat, goes))}
        onPress={(player) => enter(seatOf(player))}
      />
      {isPassedOver && asUsual}
      <button type="button" class="button" onClick={askWho}>
        {t('Someone else')}
      </button>
      <Problem>{problem}</Problem>
    </Screen>
  );
}

/** Shows whose go a daily game is. A tap names "Player 1", or else leads back to the choice of who plays. */
export function DailyPlayer({ saved }: { saved: SavedGame }): JSX.Element {
  const seats = useSeats(saved.players);
  const change = () =>
    seats.some(isUnnamed) ? askToName(saved, 0) : replace(`${pathOf(saved.game)}/${saved.daily?.day}/who`);
  return <WhoButton seats={seats} onClick={change} />;
}
