import speaker from 'picture:speaker-high-volume';
import buzz from 'picture:vibration-mode';
import type { JSX } from 'preact';
import { games as listings } from '../../games/index.ts';
import { tint } from '../../play/listing.ts';
import { onDemand } from '../../ui/deferred.tsx';
import { cue } from '../../ui/feedback.ts';
import { Choices, Switch } from '../../ui/fields.tsx';
import { preferences } from '../../ui/preferences.ts';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { Backup } from './Backup.tsx';
import { Language } from './Language.tsx';
import { Persistence } from './Persistence.tsx';
import { prefer } from './preferences.ts';
import './settings.css';

const THEMES = [
  { value: 'system', label: t('System') },
  { value: 'light', label: t('Light') },
  { value: 'dark', label: t('Dark') },
] as const;

const GAME_SETTINGS = listings.flatMap((game) =>
  game.settings ? { game, GameSettings: onDemand(game.settings) } : [],
);

function Preference({ label, name }: { label: string; name: 'sound' | 'vibration' }): JSX.Element {
  const isOn = preferences.value[name];
  const flip = () => {
    prefer({ [name]: !isOn });
    if (!isOn) cue('good');
  };
  return <Switch picture={name === 'sound' ? speaker : buzz} label={label} isOn={isOn} onChange={flip} />;
}

export function Settings(): JSX.Element {
  return (
    <Screen title={t('Settings')} parent="/" class="settings">
      <section class="card stack">
        <Language />
        <Choices
          legend={t('Theme')}
          choices={THEMES}
          value={preferences.value.theme}
          onChange={(theme) => prefer({ theme })}
        />
        <div>
          <Preference label={t('Sound')} name="sound" />
          {'vibrate' in navigator && <Preference label={t('Vibration')} name="vibration" />}
        </div>
      </section>
      {GAME_SETTINGS.map(({ game, GameSettings }) => (
        <section key={game.id} class="card stack tinted" style={tint(game)}>
          <h2>{game.name}</h2>
          <GameSettings />
        </section>
      ))}
      <Backup />
      <Persistence />
    </Screen>
  );
}
