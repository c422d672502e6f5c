import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { anew } from '../../../ui/anew.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { addressOf } from '../../../ui/files.ts';
import { t } from '../../../words/message.ts';
import { OPEN } from '../core/envelope.ts';
import { QrCode } from './QrCode.tsx';
import './links.css';

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

interface Props {
  title: string;
  /** The words that go with the link. */
  message: string;
  payload: string;
  onClose: () => void;
  /** Given while the link has no name in it. */
  onName?: (() => void) | undefined;
  /** Further ways to pass it on. */
  children?: ComponentChildren;
}

/** The one sheet from which every link is sent. */
export function SendSheet({ title, message, payload, onClose, onName, children }: Props): JSX.Element {
  const link = addressOf(`${OPEN}/${payload}`);
  const field = useRef<HTMLInputElement>(null);
  // A toast would lie under this dialog, unseen and unheard.
  const [status, setStatus] = useState<JSX.Element>();
  const report = (text: string) => setStatus(anew(text));
  const shared = { text: `${message}\n${link}` };
  const canShare = navigator.canShare?.(shared);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      report(t('Copied. Paste it wherever you like.'));
    } catch {
      field.current?.focus();
      field.current?.select();
      report(t('The link is selected. Copy it from there.'));
    }
  };
  const share = () =>
    navigator.share(shared).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="card stack">
        <p>{message}</p>
        {onName && <Button class="small" label={t('Add your name')} onClick={onName} />}
        <input
          ref={field}
          class="input"
          aria-label={t('Link')}
          readOnly
          value={link}
          onClick={({ currentTarget }) => currentTarget.select()}
        />
        <div class="buttons">
          {canShare && <Button class="primary" label={t('Share')} autofocus onClick={share} />}
          <button type="button" class={canShare ? 'button' : 'button primary'} autofocus={!canShare} onClick={copy}>
            {t('Copy')}
          </button>
        </div>
        <small role="status" class={status ? undefined : 'unseen'}>
          {status}
        </small>
        {THIS_COMPUTER.test(location.hostname) && (
          <small>
            {t(
              'This link will open only on this computer, where the app is running. A friend can paste it into “Enter a code” in their own copy.',
            )}
          </small>
        )}
      </div>
      {children}
      <QrCode link={link} />
      <div class="sticky-bar buttons link-done">
        <Button label={t('Done')} onClick={onClose} />
      </div>
    </Dialog>
  );
}
