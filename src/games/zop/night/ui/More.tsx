import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { confirm } from '../../../../ui/Dialog.tsx';
import { Switch } from '../../../../ui/fields.tsx';
import { kbd } from '../../../../ui/tags.tsx';
import { rich, t } from '../../../../words/message.ts';
import { finaleOf, isOver } from '../core/night.ts';
import { CountdownField, DisplayFields } from './fields.tsx';
import { Panel } from './Panel.tsx';
import type { Hosting } from './parts.tsx';

export type Action = readonly [label: string, act: () => unknown];

interface Props extends Hosting {
  actions: readonly Action[];
  /** Left out while the audience has a window of its own, since the answers are then shown anyway. */
  notes?: { readonly isOn: boolean; readonly onChange: (isOn: boolean) => void };
  onAbandon: () => void;
  onClose: () => void;
}

/** The panel of actions and settings that the host seldom needs. */
export function More({ night, play, actions, notes, onAbandon, onClose }: Props): JSX.Element {
  const finish = async () => {
    const text = t('The scores stand as they are. You can step back afterwards.');
    if (await confirm({ title: t('Go straight to the result?'), text, yes: t('Finish now') }))
      await play({ type: 'finish' });
  };
  const abandon = async () => {
    const text = t('It will have no result, and cannot be resumed.');
    if (await confirm({ title: t('Abandon this night?'), text, yes: t('Abandon'), no: t('Keep it') })) onAbandon();
  };
  const choose = (act: () => unknown) => {
    onClose();
    act();
  };
  const isGoing = !isOver(night);
  const endings: Action[] = [
    ...(night.at < finaleOf(night) ? [[t('Finish early'), finish] as const] : []),
    ...(isGoing ? [[t('Abandon'), abandon] as const] : []),
  ];
  return (
    <Panel title={t('More')} onClose={onClose}>
      <div class="buttons host-actions">
        {[...actions, ...endings].map(([label, act]) => (
          <Button
            key={label}
            class={act === abandon ? 'danger' : undefined}
            label={label}
            onClick={() => choose(act)}
          />
        ))}
      </div>
      {isGoing && <CountdownField value={night.seconds} onChange={(seconds) => play({ type: 'countdown', seconds })} />}
      {isGoing && (
        <DisplayFields display={night.display} onChange={(display) => play({ type: 'display', ...display })} />
      )}
      {isGoing && notes && <Switch label={t('Only I can see this screen: show me the answers')} {...notes} />}
      <small class="host-keys">
        {rich(
          '<kbd>→</kbd> or <kbd>PageDown</kbd> on, <kbd>←</kbd> or <kbd>PageUp</kbd> back, a team’s key to tick it (for X1, X and then 1), with <kbd>Shift</kbd> for half, <kbd>A</kbd> tick all, <kbd>K</kbd> play or pause a clip, <kbd>J</kbd> replay it, <kbd>C</kbd> countdown, <kbd>S</kbd> scores, <kbd>F</kbd> full screen.',
          { kbd },
        )}
      </small>
    </Panel>
  );
}
