import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanName, isolated } from '../../../../engine/names.ts';
import { worded } from '../../../../engine/result.ts';
import { ANIMALS } from '../../../../players/looks.ts';
import { ANIMAL_NAMES } from '../../../../players/ui/look-names.ts';
import { IconButton } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { CROSS } from '../../../../ui/Icon.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import type { Team } from '../core/night.ts';
import { type Move, rules } from '../core/rules.ts';
import { totalOf } from '../core/scores.ts';
import { FEWEST_TEAMS, LONGEST_NAME, MOST_TEAMS, type TeamIdentity } from '../core/teams.ts';
import { pointsText } from '../words/numbers.ts';
import { wordRefusal } from '../words/refusals.ts';
import { offeredTeam } from '../words/team-names.ts';
import { Panel, refusedField } from './Panel.tsx';
import { type Hosting, lookOf, TeamFace } from './parts.tsx';

type TeamWithId = TeamIdentity & { readonly id: number };

interface ListProps<Each> {
  teams: readonly Each[];
  /** Called for each letter that is typed, and for a new animal. */
  onChange: (team: Each) => void;
  /** Called as a name's field is left. */
  onNameLeft?: (team: Each, field: HTMLInputElement) => void;
  onRemove: (team: Each) => unknown;
  onAdd: () => void;
}

const animalAfter = (team: TeamWithId) => ANIMALS[ANIMALS.indexOf(lookOf(team).animal) + 1] ?? ANIMALS[0];

/** The teams, each with its name to type and its animal to tap. */
export function TeamList<Each extends TeamWithId>(props: ListProps<Each>): JSX.Element {
  const { teams, onChange, onNameLeft, onRemove, onAdd } = props;
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = teams.length >= MOST_TEAMS;
  const remove = async (team: Each) => {
    await onRemove(team);
    addButton.current?.focus({ preventScroll: true });
  };
  const list = useRef<HTMLUListElement>(null);
  const isAdding = useRef(false);
  const add = () => {
    isAdding.current = true;
    onAdd();
  };
  useLayoutEffect(() => {
    if (isAdding.current) list.current?.querySelector<HTMLElement>('li:last-child input')?.focus();
    isAdding.current = false;
  }, [teams.length]);
  return (
    <>
      <ul ref={list} class="host-team-list" aria-label={t('Teams')}>
        {teams.map((team, index) => (
          <li key={team.id} class="row" onChange={({ target }) => onNameLeft?.(team, target as HTMLInputElement)}>
            <button
              type="button"
              class="icon-button"
              aria-label={t('Change the animal of team {number}', { number: index + 1 })}
              title={ANIMAL_NAMES[lookOf(team).animal]}
              onClick={() => onChange({ ...team, animal: animalAfter(team) })}
            >
              <TeamFace team={team} />
            </button>
            <Field
              label={t('Name of team {number}', { number: index + 1 })}
              isLabelHidden
              maxLength={LONGEST_NAME}
              value={team.name}
              onInput={(name) => onChange({ ...team, name })}
            />
            {teams.length > FEWEST_TEAMS && (
              <IconButton
                path={CROSS}
                label={t('Remove {name}', { name: isolated(team.name) })}
                onClick={() => remove(team)}
              />
            )}
          </li>
        ))}
      </ul>
      <button ref={addButton} type="button" class="button" aria-disabled={isFull} onClick={() => isFull || add()}>
        {isFull ? t('{most} teams is the most', { most: MOST_TEAMS }) : t('Add a team')}
      </button>
    </>
  );
}

/** Adds, renames and removes teams during a night. */
export function TeamsPanel({ night, play, onClose }: Hosting & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [problem, setProblem] = useProblem();
  const attempt = async (move: Move) => {
    const result = await play(move);
    setProblem(result.ok ? '' : result.reason);
  };
  const renameMove = ({ id, name, animal }: Team): Move => ({
    type: 'rename',
    team: id,
    name: cleanName(name),
    animal,
  });

  const onChange = (team: Team) => {
    if (night.teams.some(({ id, animal }) => id === team.id && animal !== team.animal)) attempt(renameMove(team));
    else setTyped({ ...typed, [team.id]: team.name });
  };
  const onNameLeft = (team: Team, field: HTMLInputElement) => {
    const move = renameMove({ ...team, name: field.value });
    const checked = worded(rules.apply(night, move), wordRefusal);
    field.setCustomValidity(checked.ok ? '' : checked.reason);
    attempt(move);
  };
  // A refused name is tried again when the teams change: it may be free now, and if not, Done must not fail in silence.
  useEffect(() => {
    refusedField('.host-panel')?.dispatchEvent(new Event('change', { bubbles: true }));
  }, [night.teams]);
  const onRemove = async (team: Team) => {
    const text = t('Their {points} will go with them.', { points: pointsText(totalOf(night, team)) });
    if (await confirm({ title: t('Remove {name}?', { name: team.name }), text, yes: t('Remove'), no: t('Keep them') }))
      await attempt({ type: 'remove', team: team.id });
  };
  return (
    <Panel title={t('Teams')} onClose={onClose}>
      <TeamList
        teams={night.teams.map((team) => ({ ...team, name: typed[team.id] ?? team.name }))}
        onChange={onChange}
        onNameLeft={onNameLeft}
        onRemove={onRemove}
        onAdd={() => attempt({ type: 'add', ...offeredTeam(night.teams) })}
      />
      <Problem>{problem}</Problem>
    </Panel>
  );
}
