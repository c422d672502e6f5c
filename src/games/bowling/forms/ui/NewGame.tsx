import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import { nameKey, type Seat } from '../../../../engine/seat.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { startGame } from '../../../../play/start.ts';
import { LineUpForm } from '../../../../players/ui/LineUpForm.tsx';
import { useRemembered } from '../../../../storage/remembered.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { useProblem } from '../../../../ui/Problem.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { useToday } from '../../../../ui/today.ts';
import { t } from '../../../../words/message.ts';
import { MOST_AT_A_PARTY, MOST_BOWLERS, PARTY_FRAMES } from '../../lane/core/state.ts';
import { bowling } from '../../lane/definition.ts';
import { leaguesOn } from '../../league/core/leagues.ts';
import { NO_PAST } from '../../statistics/seasons.ts';
import { BOWLERS, lastOptions, PARTY_BOWLERS, partyFrames } from '../../store/choices.ts';
import { loadPast, usePast } from '../../store/past.ts';
import { NO_NOTES, type TypedNotes, withNotes } from '../notebook.ts';
import { entrantOf, type Options, readSetup, type TypedAverages, typedTerms, USUAL_OPTIONS } from '../options.ts';
import { AverageField, BOWLER_WORDS, LeagueField, OptionFields } from './fields.tsx';
import { NotebookFields } from './Notebook.tsx';

/** Starts the first game of a series, unless the options or a typed average are refused. */
export async function startSeries(
  players: Seat[],
  options: Options,
  typed: TypedAverages = {},
  notes: TypedNotes = NO_NOTES,
): Promise<Result<unknown>> {
  const today = dayStamp(Date.now());
  const past = options.hasHandicap ? await loadPast() : NO_PAST;
  const entrants = players.map((player) => entrantOf(player, typed, options, today, past));
  const setup = readSetup(options, entrants, today);
  if (setup.ok) await startGame(bowling, players, withNotes(setup.value, notes, players));
  return setup;
}

export function NewGame(): JSX.Element {
  const [options, setOptions] = useRemembered(lastOptions);
  const [typed = {}, setTyped] = useKept<TypedAverages>('bowling-averages');
  const [problem, setProblem] = useProblem();
  const [notes = NO_NOTES, setNotes] = useKept<TypedNotes>('bowling-notes');
  const [areOptionsOpen, setOptionsOpen] = useState(false);
  const past = usePast(options.hasHandicap || areOptionsOpen) ?? NO_PAST;
  const today = useToday();

  const start = async (players: Seat[]) => {
    const started = await startSeries(players, options, typed, notes);
    setProblem(started.ok ? '' : started.reason);
    if (!started.ok) return;
    setTyped(undefined);
    setNotes(undefined);
  };
  const averageField = (player: Seat) => (
    <div class="bowling-under-name">
      <AverageField
        entrant={entrantOf(player, typed, options, today, past)}
        onInput={(average) => setTyped({ ...typed, [nameKey(player.name)]: average })}
      />
    </div>
  );

  return (
    <Screen title={t('New game')} parent="/bowling" class="line-up-beside">
      <LineUpForm
        lineUp={BOWLERS}
        seatWords={BOWLER_WORDS}
        action={t('Start')}
        onSubmit={start}
        problem={problem}
        seatFields={(seat) => options.hasHandicap && averageField(seat)}
      >
        {(seats) => (
          <>
            {seats.length === MOST_BOWLERS && (
              <small role="status">{t('Eight is the most for a lane. A party takes twelve.')}</small>
            )}
            <OptionFields options={options} onChange={setOptions} onOpen={() => setOptionsOpen(true)}>
              <LeagueField
                leagues={leaguesOn(today, past)}
                label={options.label}
                onChoose={(league) =>
                  setOptions(league ? typedTerms(league.label, league.terms).options : USUAL_OPTIONS)
                }
              />
            </OptionFields>
            <NotebookFields players={seats} value={notes} onChange={setNotes} />
          </>
        )}
      </LineUpForm>
    </Screen>
  );
}

const LENGTH_NAMES = { 3: t('Quick'), 5: t('Half a game'), 10: t('A full game') };
const LENGTHS = PARTY_FRAMES.map((frames) => ({
  value: frames,
  label: t('{frames} frames', { frames }),
  detail: LENGTH_NAMES[frames],
}));

export function NewParty(): JSX.Element {
  const [frames, setFrames] = useRemembered(partyFrames);
  const start = (players: Seat[]) =>
    startGame(bowling, players, { day: dayStamp(Date.now()), label: 'Party', party: { frames } });
  return (
    <Screen title={t('A party')} parent="/bowling" help="a-bowling-party" class="line-up-beside">
      <LineUpForm lineUp={PARTY_BOWLERS} seatWords={BOWLER_WORDS} action={t('Start')} onSubmit={start}>
        {(seats) => (
          <>
            {seats.length === MOST_AT_A_PARTY && (
              <small role="status">
                {t('Twelve is the most for one party. For more, start another on a second lane.')}
              </small>
            )}
            <Choices legend={t('How long?')} choices={LENGTHS} value={frames} onChange={setFrames} />
          </>
        )}
      </LineUpForm>
    </Screen>
  );
}
