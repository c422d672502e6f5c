import type { JSX } from 'preact';
import { useStored } from '../../../storage/use-stored.ts';
import { Select } from '../../../ui/fields.tsx';
import { t } from '../../../words/message.ts';
import { loadPack, PACK_KEYS, type PackLabel } from '../packs/store/packs.ts';
import type { Topic } from '../round/core/setup.ts';
import { categoryOptions } from '../words/names.ts';

interface Props {
  packs: readonly PackLabel[];
  /** The categories of Zop's own questions that suit everyone who is playing. */
  builtIn: readonly string[];
  topic: Topic;
  onChange: (topic: Topic) => void;
}

/** Zop's own questions, whose id is empty, and then each pack. */
const sourceOptions = (packs: readonly PackLabel[]): (readonly [id: string, label: string])[] => [
  ['', t('Zop’s own')],
  ...packs.map(({ id, name, count }) => [id, `${name} (${count})`] as const),
];

async function categoriesIn(packId: string | undefined): Promise<readonly string[]> {
  if (!packId) return [];
  const pack = await loadPack(packId).catch(() => undefined);
  return [...new Set(pack?.questions.flatMap(({ category }) => category || []))];
}

function CategoryField({ builtIn, topic, onChange }: Omit<Props, 'packs'>): JSX.Element | null {
  const inPack = useStored(PACK_KEYS, () => categoriesIn(topic.pack?.id)) ?? [];
  const categories = topic.pack ? inPack : builtIn;
  if (categories.length < 2) return null;
  const named = topic.pack ? categoryOptions(categories, (own) => own) : categoryOptions(categories);
  return (
    <Select
      label={t('Category')}
      options={[['', t('All categories')], ...named]}
      value={topic.category ?? ''}
      onChange={(category) => onChange({ ...topic, category: category || undefined })}
    />
  );
}

/** Where a round's questions come from. Only what offers a choice is shown. */
export function TopicFields({ packs, builtIn, topic, onChange }: Props): JSX.Element {
  const choosePack = (packId: string) => {
    const pack = packs.find(({ id }) => id === packId);
    onChange(pack ? { pack: { id: pack.id, name: pack.name } } : {});
  };
  return (
    <>
      {packs.length > 0 && (
        <Select
          label={t('Questions')}
          options={sourceOptions(packs)}
          value={topic.pack?.id ?? ''}
          onChange={choosePack}
        />
      )}
      <CategoryField key={topic.pack?.id} builtIn={builtIn} topic={topic} onChange={onChange} />
    </>
  );
}
