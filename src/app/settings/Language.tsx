import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unsaved } from '../../storage/health.ts';
import { refill } from '../../storage/offline-copy.ts';
import { Problem, useProblem } from '../../ui/Problem.tsx';
import { bestLanguage, CHOSEN_LANGUAGE } from '../../words/choice.ts';
import { LANGUAGE, LANGUAGES } from '../../words/language.ts';
import { t } from '../../words/message.ts';

/** Each language goes by its own name for itself, so that its speakers can find it from any other. */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Whether the app can be opened in a language. Where there is an offline copy, the language is added to it. */
async function fetchLanguage(language: string): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  if (worker) return refill(worker, language);
  // With no copy, it is enough that the site answers. The query gets past the browser's own cache.
  const probe = Object.assign(new Image(), { src: `favicon.png?${Date.now()}` });
  return probe.decode().then(
    () => true,
    () => false,
  );
}

/** Choosing the device's own language goes back to following the device. */
function remember(language: string): void {
  if (language === bestLanguage(navigator.languages, LANGUAGES)) localStorage.removeItem(CHOSEN_LANGUAGE);
  else localStorage.setItem(CHOSEN_LANGUAGE, language);
}

/** Loads the app afresh in the language, or gives the reason why not. */
async function changeTo(language: string): Promise<string> {
  if (!(await fetchLanguage(language)))
    return t('{language} could not be downloaded. Connect to a network and try again.', { language: nameOf(language) });
  const notSaved = t('The language cannot be changed while this device cannot save.');
  if (unsaved.peek().size > 0) return notSaved;
  try {
    remember(language);
  } catch {
    return notSaved;
  }
  location.reload();
  return '';
}

export function Language(): JSX.Element {
  const [downloading, setDownloading] = useState<string>();
  const [problem, setProblem] = useProblem();
  const choose = async (language: string) => {
    if (downloading || language === LANGUAGE) return;
    setDownloading(language);
    setProblem('');
    const reason = await changeTo(language);
    setProblem(reason);
    if (reason) setDownloading(undefined);
  };
  return (
    // Buttons, since an arrow key chooses a radio button, and a choice here reloads the app.
    <fieldset>
      <legend>{t('Language')}</legend>
      <div class="settings-languages">
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            class={language === LANGUAGE ? 'button primary' : 'button'}
            lang={language}
            aria-pressed={language === LANGUAGE}
            onClick={() => choose(language)}
          >
            {nameOf(language)}
          </button>
        ))}
      </div>
      <small role="status">{downloading && t('Downloading {language}…', { language: nameOf(downloading) })}</small>
      <Problem>{problem}</Problem>
    </fieldset>
  );
}
