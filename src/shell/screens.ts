import type { RoutedScreen } from '../play/listing.ts';

/** The screens that belong to no game, by the first part of their address. */
export const screens: ReadonlyMap<string, () => Promise<RoutedScreen>> = new Map<string, () => Promise<RoutedScreen>>([
  ['records', async () => (await import('../records/ui/Records.tsx')).Records],
  ['players', async () => (await import('../players/ui/Players.tsx')).Players],
  ['admin', async () => (await import('../players/ui/Admin.tsx')).Admin],
  ['settings', async () => (await import('../settings/ui/Settings.tsx')).Settings],
  ['help', async () => (await import('../help/Help.tsx')).Help],
]);
