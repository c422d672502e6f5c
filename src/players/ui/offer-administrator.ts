import { read } from '../../storage/database.ts';
import { confirm } from '../../ui/Dialog.tsx';
import { t } from '../../words/message.ts';
import { getAdministrator } from '../guard.ts';
import { loadRoster } from '../roster.ts';

/** After a PIN is set: if it is the device's first and nobody could reset it, whether to set up an administrator. */
export async function offerAdministrator(): Promise<boolean> {
  const withPins = (await loadRoster()).filter(({ pin }) => pin);
  if (withPins.length !== 1 || (await read(getAdministrator))) return false;
  return confirm({
    title: t('Set up an administrator?'),
    text: t('The administrator can reset a forgotten PIN. Until there is one, anyone on this device can take the job.'),
    yes: t('Set it up'),
    no: t('Not now'),
  });
}
