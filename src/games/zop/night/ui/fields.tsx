import type { JSX } from 'preact';
import { Select, Switch } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { type Display, questionsIn, type Round } from '../core/night.ts';
import { roundTitle } from '../words/commentary.ts';

const SECONDS = [0, 10, 20, 30, 45, 60, 90, 120];

export function CountdownField(props: { value: number; onChange: (seconds: number) => void }): JSX.Element {
  const options = SECONDS.map(
    (seconds) => [seconds, seconds ? t('{seconds} seconds', { seconds }) : t('None')] as const,
  );
  return <Select label={t('Countdown')} options={options} {...props} />;
}

interface DisplayProps {
  display: Display;
  onChange: (display: Display) => void;
}

export function DisplayFields({ display, onChange }: DisplayProps): JSX.Element {
  const { countsHands = false, showsTopThree = false } = display;
  return (
    <>
      <Switch
        label={t('Count hands for each option')}
        isOn={countsHands}
        onChange={(isOn) => onChange({ countsHands: isOn, showsTopThree })}
      />
      <Switch
        label={t('Show only the top three')}
        isOn={showsTopThree}
        onChange={(isOn) => onChange({ countsHands, showsTopThree: isOn })}
      />
    </>
  );
}

export const EVERY_ROUND = -1;

interface RoundProps {
  label: string;
  rounds: readonly Round[];
  value: number;
  onChange: (round: number) => void;
}

export function RoundField({ rounds, ...choice }: RoundProps): JSX.Element {
  const each = rounds.map((round, index) => [index, roundTitle(round, index)] as const);
  return <Select options={[[EVERY_ROUND, t('Every round')], ...each]} {...choice} />;
}

interface PartProps {
  parts: readonly (readonly Round[])[];
  value: number;
  onChange: (part: number) => void;
}

/** For a pack that is too long to take whole. */
export function PartField({ parts, ...choice }: PartProps): JSX.Element | null {
  if (parts.length < 2) return null;
  let last = 0;
  const options = parts.map((rounds, index) => {
    const first = last + 1;
    last += questionsIn(rounds).length;
    return [index, t('Questions {first} to {last}', { first, last })] as const;
  });
  return <Select label={t('Part of this long pack')} options={options} {...choice} />;
}
