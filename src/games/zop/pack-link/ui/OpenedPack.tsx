import books from 'picture:books';
import { isolated } from '../../../../engine/names.ts';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { isSame } from '../../../../engine/same.ts';
import type { LinkType } from '../../../../play/links/types.ts';
import { Invitation } from '../../../../play/links/ui/Invitation.tsx';
import { t } from '../../../../words/message.ts';
import { packName } from '../../packs/pack.ts';
import { addPack } from '../../packs/store/pack-edits.ts';
import { listPacks, loadPack } from '../../packs/store/packs.ts';
import { PACK_LINK, readPackBits, type SentPack } from '../core/format.ts';

const contentsOf = ({ questions }: SentPack) => questions.map((question) => ({ ...question, id: '' }));

/** Gives the pack's address. A link that is opened twice adds it once, even if it has been renamed since. */
async function add(sent: SentPack): Promise<Result<string>> {
  const alike = (await listPacks()).filter(({ count }) => count === sent.questions.length);
  const packs = await Promise.all(alike.map(({ id }) => loadPack(id)));
  const known = packs.find((pack) => pack && isSame(contentsOf(pack), contentsOf(sent)));
  const id = known ? ok(known.id) : await addPack(sent.name, sent.questions);
  return id.ok ? ok(`/zop/packs/${id.value}`) : id;
}

export const packLinks: LinkType = {
  id: PACK_LINK,
  async open(bits) {
    const pack = readPackBits(bits);
    if (!pack.ok) return pack;
    const name = packName(pack.value.name);
    if (!name.ok) return refuse('damaged');
    const { questions } = pack.value;
    return ok(
      <Invitation
        picture={books}
        lead={t('A pack of {count, plural, one {# question} other {# questions}} for Zop', { count: questions.length })}
        headline={isolated(name.value)}
        action={{ label: t('Add this pack'), run: () => add({ name: name.value, questions }) }}
      />,
    );
  },
};
