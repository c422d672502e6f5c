/** Whether the browser has promised not to clear the data when it is short of space. Plain HTTP cannot ask. */
export type Persistence = 'granted' | 'not granted' | 'unavailable';

/** The state of the promise: as it stands (`persisted`), or after asking for it (`persist`). */
export async function persistence(question: 'persisted' | 'persist'): Promise<Persistence> {
  try {
    return (await navigator.storage[question]()) ? 'granted' : 'not granted';
  } catch {
    return 'unavailable';
  }
}

let hasAsked = false;

/** For when there is a result worth keeping. Firefox puts the question to the player, so it is asked once a visit. */
export function askToPersistOnce(): void {
  if (!hasAsked) persistence('persist');
  hasAsked = true;
}
