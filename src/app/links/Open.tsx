import type { JSX } from 'preact';
import { worded } from '../../engine/result.ts';
import { entered, OPEN } from '../../play/links/core/envelope.ts';
import { LINKS_HELP } from '../../play/links/ui/Invitation.tsx';
import { wordFault } from '../../play/links/words.ts';
import { tint } from '../../play/listing.ts';
import { useStored } from '../../storage/use-stored.ts';
import { Form } from '../../ui/Form.tsx';
import { Field } from '../../ui/fields.tsx';
import { replace } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { openLink } from './link-types.ts';

/** The form for a code or a pasted link. `problem` says why a link would not open. */
function EnterCode({ problem }: { problem?: string }): JSX.Element {
  return (
    <Screen title={t('Enter a code')} parent="/" help={LINKS_HELP}>
      {problem && (
        <p class="card problem" role="alert">
          {problem}
        </p>
      )}
      <Form
        action={t('Open')}
        submit={async (field) => worded(entered(field('code')), wordFault)}
        onDone={(payload) => replace(`${OPEN}/${payload}`)}
      >
        <Field
          label={t('Code or link')}
          hint={t('Type the twelve characters that a friend reads out, or paste their link.')}
          name="code"
          kind="code"
        />
      </Form>
    </Screen>
  );
}

function OpenedLink({ payload }: { payload: string }): JSX.Element | null {
  const opened = useStored([], () => openLink(payload));
  if (!opened) return null;
  const { game, screen } = opened;
  if (!screen.ok) return <EnterCode problem={wordFault(screen.reason)} />;
  return (
    <div class="tinted link-tint" style={game && tint(game)}>
      {screen.value}
    </div>
  );
}

/** `#/open/<payload>` for every link and code, and `#/open` to type or paste one. */
export const Open = ({ path: [payload] }: { path: readonly string[] }): JSX.Element =>
  payload ? <OpenedLink key={payload} payload={payload} /> : <EnterCode />;
