import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey, type Seat } from '../../../../engine/seat.ts';
import type { SeatWords } from '../../../../players/ui/LineUpForm.tsx';
import { pickPerson } from '../../../../players/ui/pick-person.tsx';
import { Choices, Field, Select } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { DEFAULT_LABEL, LONGEST_LABEL } from '../../lane/core/state.ts';
import type { LeagueSeason } from '../../league/core/leagues.ts';
import { BOWLERS } from '../../store/choices.ts';
import { labelName } from '../../words/labels.ts';
import { type Entrant, isEstablished, type Options, optionsInWords, type TypedLeague } from '../options.ts';
import './forms.css';

// The fields that Bowling's forms have in common.

export const BOWLER_WORDS: SeatWords = {
  add: t('Add a bowler'),
  name: (number) => t('Name of bowler {number}', { number }),
  remove: (number) => t('Remove bowler {number}', { number }),
};

export const askForBowler = (seated: readonly Seat[]): Promise<Seat | undefined> =>
  pickPerson({ title: BOWLER_WORDS.add, action: t('Add'), lineUpId: BOWLERS.id, seated, mayBeUnnamed: true });

const USUAL = [DEFAULT_LABEL, 'Practice', 'League'];

interface LabelProps {
  value: string;
  leagues?: readonly LeagueSeason[];
  onChange: (label: string) => void;
}

/** One of the usual labels, a league's name, or any that is typed. */
export function LabelField({ value, leagues = [], onChange }: LabelProps): JSX.Element {
  const offered = [...new Set([...USUAL, ...leagues.map(({ label }) => label)])];
  const choices = [
    ...offered.map((label) => ({ label: labelName(label), value: label })),
    { label: t('Other'), value: '' },
  ];
  // Typing "League cup" passes through "League", which must not close the field.
  const [isTyping, setTyping] = useState(false);
  const isOwn = isTyping || !offered.includes(value);
  const change = (typing: boolean) => (label: string) => {
    setTyping(typing);
    onChange(label);
  };
  return (
    <div class="stack bowling-labels">
      <Choices legend={t('Label')} choices={choices} value={isOwn ? '' : value} onChange={change(false)} />
      {isOwn && <Field label={t('Your label')} value={value} maxLength={LONGEST_LABEL} onInput={change(true)} />}
    </div>
  );
}

interface FoldedProps {
  name: string;
  summary: string;
  onOpen?: (() => void) | undefined;
  children: ComponentChildren;
}

/** Fields that most people never need, folded away under a line that says how they stand. */
export function Folded({ name, summary, onOpen, children }: FoldedProps): JSX.Element {
  return (
    <details class="card bowling-options" onToggle={onOpen}>
      <summary>
        <b>{name}</b> <small>{summary}</small>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

const GAMES = [
  { label: t('Standard'), value: false },
  { label: t('No-tap'), detail: t('Nine is a strike'), value: true },
];
const SCORINGS = [
  { label: t('Scratch'), value: false },
  { label: t('Handicap'), value: true },
];

interface LeagueProps {
  /** Those that can be chosen. With none, there is no field. */
  leagues: readonly LeagueSeason[];
  label: string;
  /** Undefined for none of them. */
  onChoose: (league: LeagueSeason | undefined) => void;
}

export function LeagueField({ leagues, label, onChoose }: LeagueProps): JSX.Element | null {
  if (leagues.length === 0) return null;
  return (
    <Select
      label={t('Which league?')}
      options={[['', t('None')], ...leagues.map((league) => [league.id, labelName(league.label)] as const)]}
      value={leagues.find((league) => nameKey(league.label) === nameKey(label))?.id ?? ''}
      onChange={(id) => onChoose(leagues.find((league) => league.id === id))}
    />
  );
}

interface OptionProps {
  options: Options;
  onChange: (options: Options) => void;
}

export function HandicapFields({ options, onChange }: OptionProps): JSX.Element {
  const { hasHandicap, base, percent } = options;
  const change = (changes: Partial<Options>) => onChange({ ...options, ...changes });
  return (
    <>
      <Choices
        legend={t('Scoring')}
        choices={SCORINGS}
        value={hasHandicap}
        onChange={(chosen) => change({ hasHandicap: chosen })}
      />
      {hasHandicap && (
        <>
          <div class="bowling-fields">
            <Field
              label={t('Percentage')}
              kind="number"
              value={percent}
              onInput={(typed) => change({ percent: typed })}
            />
            <Field label={t('Base')} kind="number" value={base} onInput={(typed) => change({ base: typed })} />
          </div>
          <small>{t('Until a bowler has three games this season, type the average that they enter on.')}</small>
        </>
      )}
    </>
  );
}

interface OptionFieldsProps extends OptionProps {
  onOpen?: () => void;
  /** Fields to put first in the fold. */
  children?: ComponentChildren;
}

export function OptionFields({ options, onChange, onOpen, children }: OptionFieldsProps): JSX.Element {
  return (
    <Folded name={t('Options')} summary={optionsInWords(options)} onOpen={onOpen}>
      {children}
      <LabelField value={options.label} onChange={(label) => onChange({ ...options, label })} />
      <Choices
        legend={t('Game')}
        choices={GAMES}
        value={options.noTap}
        onChange={(noTap) => onChange({ ...options, noTap })}
      />
      <HandicapFields options={options} onChange={onChange} />
    </Folded>
  );
}

interface PointsProps {
  league: TypedLeague;
  onChange: (league: TypedLeague) => void;
}

export function PointsFields({ league, onChange }: PointsProps): JSX.Element {
  const field = (key: keyof TypedLeague, label: string) => (
    <Field label={label} kind="number" value={league[key]} onInput={(typed) => onChange({ ...league, [key]: typed })} />
  );
  return (
    <Folded
      name={t('Points')}
      summary={t('{gamePoints} a game, {seriesPoints} for total pins', {
        gamePoints: league.gamePoints,
        seriesPoints: league.seriesPoints,
      })}
    >
      <div class="bowling-fields">
        {field('gamePoints', t('Points for a game'))}
        {field('seriesPoints', t('Points for total pins'))}
        {field('games', t('Games in a series'))}
        {field('blind', t('Pins off a blind'))}
      </div>
      <small>{t('A tie splits the points. An absent bowler scores a blind: their average, less those pins.')}</small>
    </Folded>
  );
}

interface AverageProps {
  entrant: Entrant;
  onInput: (typed: string) => void;
}

/** The season's average, or until there is one, a field for the entering average. */
export function AverageField({ entrant, onInput }: AverageProps): JSX.Element {
  const { player, typed, season } = entrant;
  if (isEstablished(season))
    return (
      <small class="bowling-average">
        {t('Average')} {season.average}
      </small>
    );
  return (
    <Field
      label={t('{name}’s average', { name: player.name })}
      isLabelHidden
      kind="number"
      placeholder={season.average === null ? t('Average') : t('{average} so far', { average: season.average })}
      value={typed}
      onInput={onInput}
    />
  );
}
