import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/seat.ts';
import { LineUpForm } from '../../../../players/ui/LineUpForm.tsx';
import { useStored } from '../../../../storage/use-stored.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { useKept } from '../../../../ui/kept.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { listPacks, PACK_KEYS, type PackLabel } from '../../packs/store/packs.ts';
import { categoriesFor } from '../../questions/categories.ts';
import { EVERY_LEVEL, type Level } from '../../questions/levels.ts';
import { useChoices } from '../../store/choices.ts';
import { LEVEL_KEYS, loadUsualLevels } from '../../store/levels.ts';
import { TopicFields } from '../../ui/TopicFields.tsx';
import { difficultiesIn, levelName } from '../../words/names.ts';
import { PARTY_SIZE } from '../core/party.ts';
import type { Topic } from '../core/setup.ts';
import { forecast, type RoundRequest } from '../store/dealing.ts';
import { LINE_UPS } from '../store/line-ups.ts';
import { SOURCE_KEYS } from '../store/sources.ts';
import { rememberLevels, startRound } from './start.ts';

const WAYS = {
  new: { title: t('On your own'), help: 'zop' },
  party: { title: t('Party'), help: 'a-zop-party' },
};
const ALONE_OR_PARTY = [
  { value: false, label: t('On your own') },
  { value: true, label: t('Party') },
];
const SHORT_LEVELS = EVERY_LEVEL.map((value) => ({ value, label: levelName(value) }));
const FULL_LEVELS = SHORT_LEVELS.map((choice) => ({
  ...choice,
  detail: choice.value === 'kids' ? t('Ages 4 to 7') : difficultiesIn(choice.value),
}));
const QUESTIONS_EACH = [3, 5, 10].map((value) => ({ value, label: String(value) }));

interface Props {
  /** Which way to play the form opens at. */
  way: keyof typeof WAYS;
  /** The pack that is chosen to begin with. */
  packId: string | undefined;
}

/** A pack or a category may be too short for what was asked, so this says what Start will deal. */
function Forecast({ request }: { request: RoundRequest }): JSX.Element {
  const isNarrowed = request.pack || request.category;
  const terms = useStored([JSON.stringify(request), ...SOURCE_KEYS], async () => isNarrowed && forecast(request));
  return (
    <p class={terms && !terms.ok ? 'zop-forecast problem' : 'zop-forecast'} role="status">
      {terms && (terms.ok ? terms.value : terms.reason)}
    </p>
  );
}

interface FormProps extends Props {
  packs: readonly PackLabel[];
  usualLevelOf: (seat: Seat) => Level;
}

function NewGameForm({ packs, usualLevelOf, way, packId }: FormProps): JSX.Element | null {
  const pack = packs.find(({ id }) => id === packId);
  const [topic, setTopic] = useState<Topic>(pack ? { pack: { id: pack.id, name: pack.name } } : {});
  const [isParty, setIsParty] = useState(way === 'party');
  const lineUp = LINE_UPS[isParty ? 'party' : 'alone'];
  const [picked = [], setPicked] = useKept<readonly (Level | undefined)[]>(`levels/${lineUp.id}`);
  const [choices, choose] = useChoices();
  if (!choices) return null;

  const levelAt = (seat: Seat, index: number) => picked[index] ?? usualLevelOf(seat);
  const pickLevel = (index: number, level: Level) =>
    setPicked(Array.from({ length: PARTY_SIZE.most }, (_, other) => (other === index ? level : picked[other])));
  const requestOf = (seats: readonly Seat[]): RoundRequest => {
    const levels = seats.map(levelAt);
    // Kids has its own categories, so a change of level can take away the one that was chosen.
    const isOffered = topic.pack || categoriesFor(levels).some((category) => category === topic.category);
    return { pack: topic.pack, category: isOffered ? topic.category : undefined, levels, each: choices.each };
  };

  const levelField = (seat: Seat, index: number) => (
    <div class={isParty ? 'zop-own-level' : 'zop-level'}>
      <Choices
        legend={isParty ? t('Level for {name}', { name: seat.name }) : t('Level')}
        choices={isParty ? SHORT_LEVELS : FULL_LEVELS}
        value={levelAt(seat, index)}
        onChange={(level) => pickLevel(index, level)}
      />
    </div>
  );
  const options = (seats: readonly Seat[]) => {
    const request = requestOf(seats);
    const levels = seats.map(levelAt);
    return (
      <>
        {isParty && (
          <Choices
            legend={t('Questions each')}
            choices={QUESTIONS_EACH}
            value={choices.each}
            onChange={(each) => choose({ each })}
          />
        )}
        <TopicFields packs={packs} builtIn={categoriesFor(levels)} topic={request} onChange={setTopic} />
        <Forecast request={request} />
      </>
    );
  };
  const start = async (players: readonly Seat[]) => {
    const request = requestOf(players);
    rememberLevels(players, request);
    await startRound(players, request);
    // From here on a level goes with its player, not with the seat.
    setPicked(undefined);
  };
  return (
    <>
      {packId && !pack && !topic.pack && (
        <p class="problem">{t('That pack has no questions, or is not on this device.')}</p>
      )}
      {packId && (
        <Choices legend={t('How are you playing?')} choices={ALONE_OR_PARTY} value={isParty} onChange={setIsParty} />
      )}
      <LineUpForm
        key={lineUp.id}
        lineUp={lineUp}
        seatFields={topic.pack ? undefined : levelField}
        onRemove={(index) => setPicked(picked.toSpliced(index, 1))}
        action={t('Start')}
        onSubmit={start}
      >
        {options}
      </LineUpForm>
    </>
  );
}

const loadPacksToPlay = async () => (await listPacks().catch(() => [])).filter(({ count }) => count > 0);

export function NewGame(props: Props): JSX.Element {
  const [packs, usualLevelOf] =
    useStored([...PACK_KEYS, ...LEVEL_KEYS], () => Promise.all([loadPacksToPlay(), loadUsualLevels()])) ?? [];
  return (
    <Screen
      {...WAYS[props.way]}
      title={props.packId ? t('New game') : WAYS[props.way].title}
      parent="/zop"
      class="line-up-beside"
    >
      {packs && usualLevelOf && <NewGameForm {...props} packs={packs} usualLevelOf={usualLevelOf} />}
    </Screen>
  );
}
