import { render } from 'preact';
import { followReset } from './players/ui/follow-reset.ts';
import { App } from './shell/App.tsx';
import { keepOfflineCopy } from './shell/offline.ts';
import { followPreferences } from './shell/theme.ts';

followPreferences();
followReset();
render(<App />, document.getElementById('app') ?? document.body);
if (import.meta.env.PROD) keepOfflineCopy();
