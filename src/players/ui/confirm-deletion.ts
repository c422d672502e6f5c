import { confirm } from '../../ui/Dialog.tsx';
import { t } from '../../words/message.ts';

export const confirmDeletion = (name: string): Promise<boolean> =>
  confirm({
    title: t('Delete {name}?', { name }),
    text: t(
      'Their sticker album and their practice are lost. Their games stay, so that their rivals’ records are whole.',
    ),
    yes: t('Delete'),
  });
