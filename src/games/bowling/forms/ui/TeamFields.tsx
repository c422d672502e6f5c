import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { CROSS, Icon } from '../../../../ui/Icon.tsx';
import { t } from '../../../../words/message.ts';
import { MOST_IN_A_TEAM } from '../../lane/core/state.ts';
import type { KnownTeam, TeamNightChoices } from '../../store/teams.ts';
import type { TypedNotes } from '../notebook.ts';
import type { Entrant, TypedAverages } from '../options.ts';
import { AverageField, askForBowler } from './fields.tsx';

/** A team night's form as it stands. */
export interface Draft extends TeamNightChoices {
  /** By `seatKey`. */
  readonly absent: readonly string[];
  readonly averages: TypedAverages;
  readonly notes: TypedNotes;
}

export const UNNAMED: Readonly<Record<'home' | 'away', string>> = { home: t('Our team'), away: t('Visitors') };

/** A league has a dozen teams or so. Any other is still found by typing its name. */
const MOST_OFFERED = 12;

interface TeamProps {
  side: 'home' | 'away';
  draft: Draft;
  known: readonly KnownTeam[];
  entrant: (player: Seat) => Entrant;
  onChange: (changes: Partial<Draft>) => void;
}

interface MemberProps extends TeamProps {
  player: Seat;
  onRemove: () => void;
}

function Member({ player, draft, entrant, onChange, onRemove }: MemberProps): JSX.Element {
  const key = seatKey(player);
  const isAbsent = draft.absent.includes(key);
  const toggle = () =>
    onChange({ absent: isAbsent ? draft.absent.filter((other) => other !== key) : [...draft.absent, key] });
  return (
    <div class="bowling-member">
      <Face seat={player} />
      <bdi>{player.name}</bdi>
      <div class="row">
        {(draft.options.hasHandicap || isAbsent) && (
          <AverageField
            entrant={entrant(player)}
            onInput={(typed) => onChange({ averages: { ...draft.averages, [nameKey(player.name)]: typed } })}
          />
        )}
        <button
          type="button"
          class="button small"
          aria-label={t('{name} is absent', { name: player.name })}
          aria-pressed={isAbsent}
          onClick={toggle}
        >
          {t('Absent')}
        </button>
        <button
          type="button"
          class="icon-button"
          aria-label={t('Remove {name}', { name: player.name })}
          onClick={onRemove}
        >
          <Icon path={CROSS} />
        </button>
      </div>
    </div>
  );
}

/** One side's name and bowlers. */
export function TeamFields(props: TeamProps): JSX.Element {
  const { side, draft, known, onChange } = props;
  const { name, members } = draft[side];
  const hasBowlers = side === 'home' || draft.opponents === 'bowlers';
  const change = (team: Partial<KnownTeam>) => onChange({ [side]: { name, members, ...team } });
  const rename = (typed: string) => {
    const remembered = known.find((team) => nameKey(team.name) === nameKey(typed));
    change({ name: typed, members: members.length === 0 && remembered ? remembered.members : members });
  };
  const add = async () => {
    const others = draft.opponents === 'bowlers' ? draft[side === 'home' ? 'away' : 'home'].members : [];
    const player = await askForBowler([...members, ...others]);
    if (player) change({ members: [...members, player] });
  };
  const addButton = useRef<HTMLButtonElement>(null);
  const remove = (place: number) => {
    change({ members: members.toSpliced(place, 1) });
    addButton.current?.focus();
  };
  const chosen = [draft.home, draft.away].map((team) => nameKey(team.name));
  const offered = known.filter(
    (team) => !chosen.includes(nameKey(team.name)) && (side === 'away' || team.members.length > 0),
  );
  return (
    <>
      <Field
        label={side === 'home' ? t('Your team') : t('The other team')}
        placeholder={UNNAMED[side]}
        value={name}
        onInput={rename}
      />
      {offered.length > 0 && (
        <fieldset class="bowling-known" aria-label={t('Teams on this device')}>
          {offered.slice(0, MOST_OFFERED).map((team) => (
            <button key={team.name} type="button" class="button small" onClick={() => change(team)}>
              {team.name}
            </button>
          ))}
        </fieldset>
      )}
      {hasBowlers &&
        members.map((player, place) => (
          <Member key={seatKey(player)} {...props} player={player} onRemove={() => remove(place)} />
        ))}
      {hasBowlers && (
        <button
          ref={addButton}
          type="button"
          class="button line-up-add"
          aria-disabled={members.length >= MOST_IN_A_TEAM}
          onClick={() => members.length < MOST_IN_A_TEAM && add()}
        >
          {members.length < MOST_IN_A_TEAM ? t('Add a bowler') : t('Six is the most for a team')}
        </button>
      )}
    </>
  );
}
