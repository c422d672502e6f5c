import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { allOf, ok, type Result } from '../../../../engine/result.ts';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { startGame } from '../../../../play/start.ts';
import { checkName } from '../../../../players/line-up.ts';
import { NOBODY, seatsAgain } from '../../../../players/people.ts';
import { admitAll } from '../../../../players/ui/admit.ts';
import { usePeople } from '../../../../players/ui/use-people.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { useToday } from '../../../../ui/today.ts';
import { t } from '../../../../words/message.ts';
import { bowling } from '../../lane/definition.ts';
import { type LeagueSeason, leaguesOn, playersOf } from '../../league/core/leagues.ts';
import { NO_PAST, type Past } from '../../statistics/seasons.ts';
import { loadPast, usePast } from '../../store/past.ts';
import { FIRST_NIGHT, type KnownTeam, loadTeams, rememberTeamNight, type TeamNightChoices } from '../../store/teams.ts';
import { NO_NOTES, withNotes } from '../notebook.ts';
import { entrantOf, readTeamSetup, typedTerms, USUAL_OPTIONS } from '../options.ts';
import { LeagueField, OptionFields, PointsFields } from './fields.tsx';
import { NotebookFields } from './Notebook.tsx';
import { type Draft, TeamFields, UNNAMED } from './TeamFields.tsx';

const teamsIn = ({ teams }: LeagueSeason): KnownTeam[] =>
  teams.map((team) => ({ name: team.name, members: playersOf(team) }));

/** Fills in a league's terms. A team that is in it takes its bowlers from it, and any other is cleared. */
function withLeague(draft: Draft, league: LeagueSeason): Draft {
  const teams = teamsIn(league);
  const inLeague = (team: KnownTeam) =>
    teams.length === 0 ? team : (teams.find(({ name }) => nameKey(name) === nameKey(team.name)) ?? FIRST_NIGHT.home);
  return {
    ...draft,
    ...typedTerms(league.label, league.terms),
    home: inLeague(draft.home),
    away: inLeague(draft.away),
  };
}

const OPPONENTS = [
  { label: t('Nobody'), value: 'none' },
  { label: t('Totals only'), value: 'totals' },
  { label: t('Every ball'), value: 'bowlers' },
] as const;

async function start(draft: Draft, today: string): Promise<Result<unknown>> {
  const sides = draft.opponents === 'none' ? (['home'] as const) : (['home', 'away'] as const);
  const names = allOf(sides.map((side) => checkName(draft[side].name.trim() || UNNAMED[side])));
  if (!names.ok) return names;
  const past = await loadPast();
  const teams = sides.map((side, index) => ({
    name: names.value[index] as string,
    members: (side === 'away' && draft.opponents === 'totals' ? [] : draft[side].members).map((player) => ({
      ...entrantOf(player, draft.averages, draft.options, today, past),
      isAbsent: draft.absent.includes(seatKey(player)),
    })),
  }));
  const night = readTeamSetup(draft.options, draft.league, teams, today);
  if (!night.ok) return night;
  const seated = await admitAll(night.value.players);
  if (!seated.ok) return seated;
  const { absent, averages, notes, ...choices } = draft;
  await rememberTeamNight(choices);
  return ok(await startGame(bowling, seated.value, withNotes(night.value.setup, notes, seated.value)));
}

interface FormProps {
  last: TeamNightChoices;
  known: KnownTeam[];
  past: Past;
  leagueId: string | undefined;
}

function TeamForm({ last, known, past, leagueId }: FormProps): JSX.Element {
  const [kept, keep] = useKept<Draft>('bowling-teams');
  const [problem, setProblem] = useProblem();
  const starting = useOneAtATime();
  const people = usePeople() ?? NOBODY;
  const today = useToday();
  const typed = kept ?? { ...last, absent: [], averages: {}, notes: NO_NOTES };
  // Someone may have been renamed since the team last bowled.
  const asToday = (team: KnownTeam) => ({ ...team, members: seatsAgain(people, team.members) });
  const draft = { ...typed, home: asToday(typed.home), away: asToday(typed.away) };
  const leagues = useMemo(() => leaguesOn(today, past), [today, past]);
  const league = leagues.find(({ label }) => nameKey(label) === nameKey(draft.options.label));
  const asked = leagues.find(({ id }) => id === leagueId);
  useLayoutEffect(() => {
    if (!asked) return;
    keep(withLeague(draft, asked));
    replace('/bowling/teams');
  }, [asked]);

  const onChange = (changes: Partial<Draft>) => {
    keep({ ...draft, ...changes });
    setProblem('');
  };
  const submit = (event: Event) => {
    event.preventDefault();
    starting.run(async () => {
      const started = await start(draft, today);
      if (started.ok) keep(undefined);
      else setProblem(started.reason);
    });
  };
  const team = {
    draft,
    known: league?.teams.length ? teamsIn(league) : known,
    onChange,
    entrant: (player: Seat) => entrantOf(player, draft.averages, draft.options, today, past),
  };

  return (
    <form class="stack fill line-up" onSubmit={submit}>
      <fieldset class="stack" aria-label={t('Your side')}>
        <LeagueField
          leagues={leagues}
          label={draft.options.label}
          onChoose={(chosen) => onChange(chosen ? withLeague(draft, chosen) : { options: USUAL_OPTIONS })}
        />
        <TeamFields side="home" {...team} />
      </fieldset>
      <div class="stack">
        <fieldset class="stack" aria-label={t('The other side')}>
          <Choices
            legend={t('Against')}
            choices={OPPONENTS}
            value={draft.opponents}
            onChange={(opponents) => onChange({ opponents })}
          />
          {draft.opponents !== 'none' && <TeamFields side="away" {...team} />}
        </fieldset>
        <OptionFields options={draft.options} onChange={(options) => onChange({ options })} />
        <PointsFields league={draft.league} onChange={(points) => onChange({ league: points })} />
        <NotebookFields players={draft.home.members} value={draft.notes} onChange={(notes) => onChange({ notes })} />
      </div>
      <div class="sticky-bar stack">
        <Problem>{problem}</Problem>
        <button type="submit" class="button primary">
          {t('Start')}
        </button>
      </div>
    </form>
  );
}

/** `leagueId` names a league to fill the form in from. */
export function TeamNight({ leagueId }: { leagueId: string | undefined }): JSX.Element {
  const teams = useStored([], loadTeams);
  const past = usePast() ?? NO_PAST;
  return (
    <Screen title={t('Team night')} parent="/bowling" help="a-team-night" class="line-up-beside">
      {teams && <TeamForm {...teams} past={past} leagueId={leagueId} />}
    </Screen>
  );
}
