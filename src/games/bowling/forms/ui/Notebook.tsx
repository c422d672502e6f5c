import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { firstOfEach } from '../../../../engine/lists.ts';
import { nameKey, type Seat, seatKey } from '../../../../engine/seat.ts';
import { Field } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { hasNotes, lastingNotes, type Topic } from '../../lane/core/notebook.ts';
import { usePast } from '../../store/past.ts';
import { notesInWords, TOPIC_NAMES } from '../../words/notes.ts';
import { readNotes, type TypedNotes, typedNotes } from '../notebook.ts';
import { Folded } from './fields.tsx';

const LONGEST_TOPIC = 40;
const LONGEST_NOTE = 200;
const OF_THE_LANE = ['centre', 'lanes', 'oil'] as const;

const listId = (topic: Topic) => `bowling-${topic}-suggestions`;

interface Props {
  players: readonly Seat[];
  value: TypedNotes;
  onChange: (value: TypedNotes) => void;
}

/** A game's ball, centre, lanes, oil and note. Last time's are offered, never assumed. */
export function NotebookFields({ players, value, onChange }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const noted = (usePast(isOpen)?.cards ?? []).filter(({ notes }) => notes).reverse();
  const last = players.map((player) => lastingNotes(noted.find(({ who }) => who === seatKey(player))?.notes));
  const offer = { ...typedNotes(players, last), shared: typedNotes(players, last.filter(hasNotes)).shared };
  const inWords = (typed: TypedNotes) => notesInWords(players.map((player) => readNotes(typed, player)));
  const share = (topic: Topic) => (text: string) => onChange({ ...value, shared: { ...value.shared, [topic]: text } });

  return (
    <Folded name={t('Notebook')} summary={inWords(value) || t('Ball, centre, oil')} onOpen={() => setOpen(true)}>
      {inWords(offer) && !inWords(value) && (
        <button type="button" class="button bowling-offer" onClick={() => onChange(offer)}>
          {t('As last time')} <small>{inWords(offer)}</small>
        </button>
      )}
      <div class="bowling-fields">
        {players.map(({ name }, seat) => (
          <Field
            key={seat}
            label={players.length > 1 ? t('{name}’s ball', { name }) : TOPIC_NAMES.ball}
            list={listId('ball')}
            maxLength={LONGEST_TOPIC}
            value={value.balls.get(nameKey(name)) ?? ''}
            onInput={(ball) => onChange({ ...value, balls: new Map(value.balls).set(nameKey(name), ball) })}
          />
        ))}
        {OF_THE_LANE.map((topic) => (
          <Field
            key={topic}
            label={TOPIC_NAMES[topic]}
            list={listId(topic)}
            maxLength={LONGEST_TOPIC}
            value={value.shared[topic] ?? ''}
            onInput={share(topic)}
          />
        ))}
      </div>
      <Field
        label={TOPIC_NAMES.note}
        kind="prose"
        maxLength={LONGEST_NOTE}
        value={value.shared.note ?? ''}
        onInput={share('note')}
      />
      {(['ball', ...OF_THE_LANE] as const).map((topic) => (
        <datalist key={topic} id={listId(topic)}>
          {firstOfEach(
            noted.flatMap(({ notes }) => notes?.[topic] ?? []),
            nameKey,
          ).map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      ))}
    </Folded>
  );
}
