import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useStored } from '../../storage/use-stored.ts';
import { Form, type ReadField } from '../../ui/Form.tsx';
import { focusHeading } from '../../ui/keyboard.ts';
import { replace, route, up } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { say } from '../../ui/toast.ts';
import { t } from '../../words/message.ts';
import { loadCandidates } from '../last-line-up.ts';
import { signUp } from '../own-profile.ts';
import type { Player } from '../roster.ts';
import { Chips } from './Chips.tsx';
import { DetailFields, detailsFrom, NewPinFields } from './detail-fields.tsx';
import { offerAdministrator } from './offer-administrator.ts';
import { withNewSecret } from './secret-fields.tsx';

/** Signing up is adding a PIN, so it first asks whether they are here already. */
export function SignUp(): JSX.Element | null {
  const withoutPins = useStored([], async () => (await loadCandidates('')).filter(({ pin }) => !pin));
  const [who, setWho] = useState<Player | 'new'>();
  const here = route.peek();
  const isStillHere = () => route.peek() === here;
  if (!withoutPins) return null;

  const known = typeof who === 'object' ? who : undefined;
  const choose = (chosen: Player | 'new') => {
    setWho(chosen);
    focusHeading();
  };
  const submit = (field: ReadField) => withNewSecret(field, (pin) => signUp(detailsFrom(field), pin, known?.id));
  const welcome = async (player: Player) => {
    say(t('Welcome, {name}!', { name: player.name }));
    if (isStillHere() && player.pin && (await offerAdministrator())) replace('/admin');
    else if (isStillHere()) up('/players');
  };

  return (
    <Screen title={t('Sign up')} parent="/players">
      <p>{t('Signing up lets you keep your name behind a PIN. Nothing leaves this device.')}</p>
      {!who && withoutPins.length > 0 ? (
        <>
          <h2>{t('Who are you?')}</h2>
          <Chips people={withoutPins} onPress={choose} />
          <button type="button" class="button" onClick={() => choose('new')}>
            {t('I am new here')}
          </button>
        </>
      ) : (
        <Form action={t('Sign up')} submit={submit} onDone={welcome}>
          <DetailFields from={known} />
          <NewPinFields label={t('PIN or password (optional)')} />
        </Form>
      )}
    </Screen>
  );
}
