import { SHORTEST_PIN } from '../../players/profile-changes.ts';
import type { Profile } from '../../players/profiles.ts';
import { confirmDeletion } from '../../players/ui/confirm-deletion.ts';
import { DetailFields, detailsFrom, NewPinFields } from '../../players/ui/detail-fields.tsx';
import { editOrJoin } from '../../players/ui/same-person.ts';
import { NewSecretFields, withNewSecret } from '../../players/ui/secret-fields.tsx';
import { skipped } from '../../storage/health.ts';
import { ask, confirm } from '../../ui/Dialog.tsx';
import { askWithForm } from '../../ui/Form.tsx';
import { focusHeading } from '../../ui/keyboard.ts';
import { replace } from '../../ui/route.ts';
import { announced, say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { exportBackup } from '../settings/hand-over-backup.ts';
import {
  addPlayer,
  clearPlayers,
  clearRecords,
  deletePlayer,
  editPlayer,
  joinPlayers,
  removePin,
  resetApp,
  resetPin,
} from './administration.ts';
import { changePassword, stepDown } from './password.ts';
import { NewPasswordFields, showRecoveryCode } from './recovery.tsx';

export async function askToAdd(): Promise<void> {
  const added = await askWithForm({
    title: t('Add a player'),
    action: t('Add'),
    submit: (field) => withNewSecret(field, (pin) => addPlayer(detailsFrom(field), pin)),
    children: (
      <>
        <DetailFields />
        <NewPinFields label={t('PIN or password (optional)')} />
      </>
    ),
  });
  if (added) say(t('Player added.'));
}

export async function askToEdit(player: Profile): Promise<void> {
  const edited = await askWithForm({
    title: t('Edit {name}', { name: player.name }),
    action: t('Save'),
    submit: (field) =>
      editOrJoin(
        player,
        detailsFrom(field),
        (details) => editPlayer(player.id, details),
        (into) => joinPlayers(player.id, into.id),
      ),
    children: <DetailFields from={player} />,
  });
  if (edited) say(edited.value);
}

export async function askToResetPin({ id, name }: Profile): Promise<void> {
  const reset = await askWithForm({
    title: t('Reset {name}’s PIN', { name }),
    action: t('Reset PIN'),
    submit: (field) => withNewSecret(field, (pin) => resetPin(id, pin)),
    children: (
      <NewSecretFields
        label={t('New PIN or password')}
        hint={t('At least {least} characters.', { least: SHORTEST_PIN })}
      />
    ),
  });
  if (reset) say(t('{name}’s PIN is reset.', { name }));
}

export async function askToRemovePin({ id, name }: Profile): Promise<void> {
  const agreed = await confirm({
    title: t('Remove {name}’s PIN?', { name }),
    text: t('Anyone on this device will be able to play as {name}.', { name }),
    yes: t('Remove PIN'),
  });
  if (agreed && (await announced(() => removePin(id), t('{name} has no PIN now.', { name })))) focusHeading();
}

export async function askToDeletePlayer({ id, name }: Profile): Promise<void> {
  const agreed = await confirmDeletion(name);
  if (agreed && (await announced(() => deletePlayer(id), t('{name} is deleted.', { name })))) focusHeading();
}

export async function askToChangePassword(): Promise<void> {
  const code = await askWithForm({
    title: t('Change the password'),
    action: t('Save'),
    submit: (field) => withNewSecret(field, changePassword),
    children: <NewPasswordFields label={t('New password')} />,
  });
  if (code) await showRecoveryCode(code.value);
}

export async function askToStepDown(): Promise<void> {
  const agreed = await confirm({
    title: t('Step down?'),
    text: t('Nothing will need a password, and anyone can become the administrator. All players and games are kept.'),
    yes: t('Step down'),
  });
  if (agreed && (await announced(stepDown, t('There is no administrator now.')))) focusHeading();
}

/** Offers a backup, then asks. A backup that is wanted but not made stops the whole thing. */
async function confirmAfterBackup(question: { title: string; text: string; yes: string }): Promise<boolean> {
  const wantsBackup = await ask({
    title: t('Back up first?'),
    text: t('A backup is the only way to undo this.'),
    choices: [
      [t('Export backup'), true],
      [t('Go on without one'), false],
    ],
  });
  if (wantsBackup === undefined || (wantsBackup && !(await exportBackup()))) return false;
  return confirm(question);
}

export async function askToClearPlayers(): Promise<void> {
  const agreed = await confirmAfterBackup({
    title: t('Clear all players?'),
    text: t(
      'Everyone’s name, animal, PIN, sticker album and practice are lost. The games that were played stay in the records.',
    ),
    yes: t('Clear all players'),
  });
  if (agreed && (await announced(clearPlayers, t('All players are cleared.')))) focusHeading();
}

export async function askToClearRecords(): Promise<void> {
  const agreed = await confirmAfterBackup({
    title: t('Clear the records?'),
    text: t(
      'Every finished game is deleted, with the rankings, statistics and log lines that come from it. Players, question packs, practice and unfinished games stay.',
    ),
    yes: t('Clear records'),
  });
  if (agreed && (await announced(clearRecords, t('The records are cleared.')))) focusHeading();
}

export async function askToReset(): Promise<void> {
  const agreed = await confirmAfterBackup({
    title: t('Reset the app?'),
    text: t(
      'Every player, game, record, question pack and setting on this device is erased, and so is the administrator.',
    ),
    yes: t('Erase everything'),
  });
  if (!agreed || !(await announced(resetApp, t('Rainy Day is as new.')))) return;
  skipped.value = new Set();
  replace('/');
}
