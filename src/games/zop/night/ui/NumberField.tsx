import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { worded } from '../../../../engine/result.ts';
import { formatNumber } from '../../../../words/format.ts';
import { type Move, rules } from '../core/rules.ts';
import { readNumber } from '../words/numbers.ts';
import { wordRefusal } from '../words/refusals.ts';
import type { Hosting } from './parts.tsx';

interface FieldProps extends Hosting {
  label: string;
  placeholder?: string;
  /** Undefined leaves the field empty. */
  value: number | undefined;
  /** The move for what was typed, which is null if the field was emptied. */
  move: (typed: number | null) => Move;
  /** A phone's number pad may have no minus sign. */
  mayBeNegative?: boolean;
  onProblem: (problem: string) => void;
}

/** Moves the focus to the next field, or from the last one to the button that finishes. */
function focusAfter(field: HTMLInputElement): void {
  const stops = [
    ...(field.closest('dialog, main')?.querySelectorAll<HTMLElement>('input, .host-done button, .host-next') ?? []),
  ];
  stops[stops.indexOf(field) + 1]?.focus();
}

/** Why this field was refused, or else why another was: the host may have typed on past it. */
function firstProblem(field: HTMLInputElement): string {
  const fields = [field, ...(field.closest('dialog, main')?.querySelectorAll('input') ?? [])];
  return fields.find(({ validity }) => validity.customError)?.validationMessage ?? '';
}

/** A field whose number is saved when it loses the focus. A refused number stays, to be put right. */
export function NumberField(props: FieldProps): JSX.Element {
  const { night, play, label, placeholder, value, move, mayBeNegative, onProblem } = props;
  const [typed, setTyped] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const save = async (field: HTMLInputElement) => {
    const text = field.value;
    const number = readNumber(text);
    // The rules are asked at once, since the key that left the field may be about to step on.
    const checked = number.ok ? worded(rules.apply(night, move(number.value)), wordRefusal) : number;
    field.setCustomValidity(checked.ok ? '' : `${label}: ${checked.reason}`);
    setRefused(!checked.ok);
    onProblem(firstProblem(field));
    if (!number.ok || !checked.ok) return;
    const played = await play(move(number.value));
    if (!played.ok) onProblem(played.reason);
    setTyped((now) => (now === text ? undefined : now));
  };
  return (
    <input
      class="input host-number"
      aria-label={label}
      placeholder={placeholder}
      aria-invalid={isRefused}
      inputMode={mayBeNegative ? 'text' : 'decimal'}
      enterKeyHint="next"
      autocomplete="off"
      value={
        typed ?? (value === undefined ? '' : formatNumber(value, { useGrouping: false, maximumFractionDigits: 20 }))
      }
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => save(currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        // Or the same press would go on to work the button that takes the focus.
        event.preventDefault();
        focusAfter(event.currentTarget);
      }}
    />
  );
}
