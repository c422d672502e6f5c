import { type Plugin, runnerImport } from 'vite';
import { manifestOf } from '../../src/words/choice.ts';
import { LANGUAGES } from '../words/catalogues.ts';
import { inLanguage } from '../words/inline.ts';
import { messages } from '../words/messages.ts';
import { pictures } from './pictures.ts';

async function manifestIn(language: string): Promise<object> {
  const { module } = await runnerImport<typeof import('../../src/app/manifest.ts')>('./src/app/manifest.ts', {
    plugins: [messages(inLanguage(language)), pictures()],
  });
  return module.manifest;
}

/** Writes each language's manifest. The page's opening script links to the right one. */
export const manifests = (): Plugin => ({
  name: 'manifests',
  apply: 'build',
  async generateBundle() {
    for (const language of LANGUAGES) {
      const fileName = manifestOf(language);
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(await manifestIn(language)) });
    }
  },
});
