import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result } from '../../../../engine/result.ts';
import { Field } from '../../../../ui/fields.tsx';
import { Problem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import type { Clip, Media } from '../../questions/media.ts';
import { typedTime, withTimes } from '../times.ts';

const LONGEST_DESCRIPTION = 200;

interface Props<Kind> {
  media: Kind;
  /** Told of each letter that is typed, with the reason if the result will not do. */
  onChange: (media: Result<Media>) => void;
}

function ClipTimes({ media: clip, onChange }: Props<Clip>): JSX.Element {
  const [typed, setTyped] = useState({ start: typedTime(clip.start), length: typedTime(clip.length) });
  const read = withTimes(clip, typed.start, typed.length);
  const type = (change: Partial<typeof typed>) => {
    const next = { ...typed, ...change };
    setTyped(next);
    onChange(withTimes(clip, next.start, next.length));
  };
  return (
    <>
      <div class="row">
        <Field label={t('Begins at')} value={typed.start} onInput={(start) => type({ start })} />
        <Field label={t('Plays for')} value={typed.length} onInput={(length) => type({ length })} />
      </div>
      <Problem>{!read.ok && read.reason}</Problem>
    </>
  );
}

/** What can be said of a picture or a clip: its description, or its start and length. */
export function MediaDetails({ media, onChange }: Props<Media>): JSX.Element {
  if (media.kind === 'clip') return <ClipTimes key={media.hash} media={media} onChange={onChange} />;
  return (
    <Field
      label={t('Description, for those who cannot see it')}
      kind="prose"
      maxLength={LONGEST_DESCRIPTION}
      value={media.alt ?? ''}
      onInput={(alt) => onChange(ok({ ...media, alt: alt || undefined }))}
    />
  );
}
