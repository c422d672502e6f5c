import { type Rolldown, runnerImport } from 'vite';
import { OPEN, payloadOf } from '../../src/play/links/core/envelope.ts';
import { pictures } from './pictures.ts';

/** The modules that show each address, by the start of the address. */
export type Screens = ReadonlyMap<string, readonly string[]>;

const run = async <Module>(file: string) => (await runnerImport<Module>(file, { plugins: [pictures()] })).module;

/** The module that a loader imports. */
const moduleOf = (load: () => unknown) => /"(\/src\/.+?)"/.exec(String(load))?.[1] ?? String(load);

/** A link's payload begins with its version and its type. */
export const linkAddress = (type: number): string => `${OPEN}/${payloadOf({ type, bits: '' }).slice(0, 2)}`;

/** Read from the app's list of screens, and the games' lists of links. */
export async function findScreens(): Promise<Screens> {
  const { screens } = await run<typeof import('../../src/app/screens.ts')>('./src/app/screens.ts');
  const { games } = await run<typeof import('../../src/games/index.ts')>('./src/games/index.ts');
  const found = new Map([...screens].map(([address, load]) => [address, [moduleOf(load)]]));
  for (const { types, load } of games.flatMap(({ links = [] }) => links))
    for (const type of types) found.set(linkAddress(type), [...(found.get(OPEN) ?? []), moduleOf(load)]);
  return found;
}

export const MAIN = '/src/main.tsx';

/** The files that must arrive before these modules can run: their chunks, and all that those import. */
export function filesFor(modules: readonly string[], bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const chunkOf = (module: string) => {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
    if (!chunk) throw new Error(`${module} is not in the build.`);
    // An `import()` may go by way of a script that only passes the exports on.
    return [chunk, ...chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith(module))];
  };
  const needed = new Set(modules.flatMap(chunkOf));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].map(({ fileName }) => fileName);
}
