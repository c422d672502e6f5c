import { render } from 'preact';
import { App, fetchScreen } from './app/shell/App.tsx';
import { fetchTheRest, readAhead } from './app/shell/first-visit.ts';
import { followPreferences, followReset } from './app/shell/follow.ts';
import { expectOfflineCopy, keepOfflineCopy } from './app/shell/offline.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';
import { clickDespiteSlides, clickOnLift, showPresses } from './ui/press.ts';
import { route } from './ui/route.ts';
import { LOCALE } from './words/language.ts';

if (import.meta.env.PROD) expectOfflineCopy();
document.documentElement.lang = LOCALE;
readAhead();
followPreferences();
followReset();
guardAgainstDoubleTaps();
showPresses();
clickOnLift();
clickDespiteSlides();
fetchScreen(route.peek()).then(async () => {
  render(<App />, document.getElementById('app') ?? document.body);
  await fetchTheRest();
  // The offline copy would take the network from a tap.
  if (import.meta.env.PROD) keepOfflineCopy();
});
