import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ok, type Result } from '../../../../engine/result.ts';
import { nameKey, seatKey } from '../../../../engine/seat.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { unlock } from '../../../../players/ui/unlock.tsx';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { CROSS } from '../../../../ui/Icon.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { openedFrom, replace, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { announced } from '../../../../ui/toast.ts';
import { useToday } from '../../../../ui/today.ts';
import { t } from '../../../../words/message.ts';
import { askForBowler, HandicapFields, PointsFields } from '../../forms/ui/fields.tsx';
import { LONGEST_LABEL } from '../../lane/core/state.ts';
import { seasonOn } from '../../statistics/seasons.ts';
import { isInSeason, leagueId, teamNamesIn, USUAL_RULES } from '../core/leagues.ts';
import type { Book } from '../core/matches.ts';
import { deleteLeague, saveLeague } from '../store/save.ts';
import { readLeagueForm, type TypedSeason, type TypedTeam, typedSeason } from '../words/forms.ts';
import { LEAGUES, tablePath } from './paths.ts';
import { SavingForm } from './SavingForm.tsx';

const NEEDS_PASSWORD = t('The administrator’s password is needed to change a league that has results.');

interface TeamProps {
  team: TypedTeam;
  /** From 1. */
  number: number;
  onChange: (team: TypedTeam) => void;
  /** Undefined for a team that has results. */
  onRemove: (() => void) | undefined;
}

function TeamFields({ team, number, onChange, onRemove }: TeamProps): JSX.Element {
  const { members } = team;
  const addButton = useRef<HTMLButtonElement>(null);
  const add = async () => {
    const player = await askForBowler(members.map((member) => member.player));
    if (player) onChange({ ...team, members: [...members, { player, average: '' }] });
  };
  const remove = (place: number) => {
    onChange({ ...team, members: members.toSpliced(place, 1) });
    addButton.current?.focus();
  };
  return (
    <fieldset class="card stack league-team" aria-label={t('Team {number}', { number })}>
      <Field
        label={t('Name of team {number}', { number })}
        maxLength={LONGEST_LABEL}
        value={team.name}
        onInput={(name) => onChange({ ...team, name })}
      />
      {members.map(({ player, average }, place) => (
        <div key={seatKey(player)} class="bowling-member">
          <Face seat={player} />
          <bdi>{player.name}</bdi>
          <Field
            label={t('{name}’s entering average', { name: player.name })}
            isLabelHidden
            kind="number"
            placeholder={t('Average')}
            value={average}
            onInput={(typed) => onChange({ ...team, members: members.with(place, { player, average: typed }) })}
          />
          <IconButton path={CROSS} label={t('Remove {name}', { name: player.name })} onClick={() => remove(place)} />
        </div>
      ))}
      <div class="buttons">
        <button ref={addButton} type="button" class="button" onClick={add}>
          {t('Add a bowler')}
        </button>
        {onRemove && <Button class="quiet" label={t('Remove the team')} onClick={onRemove} />}
      </div>
    </fieldset>
  );
}

const newSeason = (today: string) =>
  typedSeason({
    ...seasonOn(today, '', []),
    terms: { ...USUAL_RULES, handicap: { base: 220, percent: 90 } },
    teams: [],
  });

async function askToDelete(book: Book): Promise<void> {
  const text = t('Its dates, terms and teams are forgotten. Its games are kept, under its name.');
  if (!(await confirm({ title: t('Delete this league?'), text, yes: t('Delete') }))) return;
  if (!(await unlock(NEEDS_PASSWORD))) return;
  if (await announced(() => deleteLeague(book).then(ok), t('The league is gone. The games are kept.')))
    replace(LEAGUES);
}

/** Sets up a league, or changes `before`. */
export function LeagueForm({ books, before }: { books: readonly Book[]; before: Book | undefined }): JSX.Element {
  const today = useToday();
  const [kept, keep] = useKept<TypedSeason>(`bowling-league/${before?.id ?? 'new'}`);
  const addButton = useRef<HTMLButtonElement>(null);
  const typed = kept ?? (before ? typedSeason(before) : newSeason(today));
  const { options, teams } = typed;
  const change = (changes: Partial<TypedSeason>) => keep({ ...typed, ...changes });
  const withResults = teamNamesIn(before?.cards ?? []).map(nameKey);
  const removeTeam = (place: number) => {
    change({ teams: teams.toSpliced(place, 1) });
    addButton.current?.focus();
  };

  const save = async (): Promise<Result<unknown>> => {
    const others = books.filter((book) => book.isStored && book !== before);
    const league = readLeagueForm(typed, others);
    if (!league.ok) return league;
    const cards = before?.cards ?? [];
    const count = cards.filter(({ day }) => !isInSeason(day, league.value)).length;
    const text = t(
      '{count, plural, one {# game is} other {# games are}} outside these dates, and will be kept as another season.',
      { count },
    );
    if (count > 0 && !(await confirm({ title: t('Change the dates?'), text, yes: t('Change them') }))) return league;
    if (cards.length > 0 && !(await unlock(NEEDS_PASSWORD))) return league;
    await saveLeague(league.value, before, today);
    keep(undefined);
    up(tablePath(leagueId(league.value)));
    return league;
  };

  const origin = openedFrom();
  return (
    <Screen
      title={before ? t('League settings') : t('New league')}
      parent={origin?.startsWith(LEAGUES) ? origin : LEAGUES}
      help="a-league"
      class="league-form"
    >
      <SavingForm isChanged={kept !== undefined} save={save}>
        <div class="league-cards">
          <div class="stack">
            <Field
              label={t('Name of the league')}
              placeholder={t('Tuesday league')}
              maxLength={LONGEST_LABEL}
              value={options.label}
              onInput={(label) => change({ options: { ...options, label } })}
            />
            <div class="bowling-fields">
              <Field label={t('First day')} kind="date" value={typed.from} onInput={(from) => change({ from })} />
              <Field label={t('Last day')} kind="date" value={typed.until} onInput={(until) => change({ until })} />
            </div>
            <PointsFields league={typed.league} onChange={(league) => change({ league })} />
          </div>
          <div class="stack">
            <HandicapFields options={options} onChange={(chosen) => change({ options: chosen })} />
          </div>
        </div>
        <h2>{t('Teams')}</h2>
        <div class="league-cards">
          {teams.map((team, place) => (
            <TeamFields
              key={place}
              team={team}
              number={place + 1}
              onChange={(changed) => change({ teams: teams.with(place, changed) })}
              onRemove={
                team.oldNames.some((name) => withResults.includes(nameKey(name))) ? undefined : () => removeTeam(place)
              }
            />
          ))}
          <button
            ref={addButton}
            type="button"
            class="button line-up-add"
            onClick={() => change({ teams: [...teams, { name: '', oldNames: [], members: [] }] })}
          >
            {t('Add a team')}
          </button>
        </div>
        {before?.isStored && (
          <Button class="quiet danger" label={t('Delete the league')} onClick={() => askToDelete(before)} />
        )}
      </SavingForm>
    </Screen>
  );
}
