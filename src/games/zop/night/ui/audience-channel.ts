import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { addressOf } from '../../../../ui/files.ts';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { type Playback, STOPPED } from '../../media/ui/player.ts';
import type { Night } from '../core/night.ts';

// The host's window tells the audience's of each move itself. Waiting on storage would mean replaying the night for
// every tick, and would freeze the big screen if the disk were full.

export type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

type Message =
  /** A desk has opened, and asks who is watching. */
  | { readonly type: 'desk' }
  | { readonly type: 'watching' | 'gone'; readonly from: number }
  | { readonly type: 'night'; readonly night: Night; readonly from: number }
  /** All of the night but its questions and steps, which never change. */
  | { readonly type: 'moved'; readonly night: Omit<Night, 'setup' | 'steps'>; readonly from: number }
  /** Only the host's window makes the sound. The audience's shows how far it has got. */
  | { readonly type: 'playback'; readonly playback: Playback }
  /** A key goes to one desk only, since a night that is open at two desks must not be stepped on twice. */
  | { readonly type: 'key'; readonly key: Key; readonly to: number };

const WINDOW_ID = Math.random();

/** Listens to the other windows of one night, and returns a function that sends to them. */
function useChannel(id: string, onMessage: (message: Message) => void): (message: Message) => void {
  const latest = useRef(onMessage);
  latest.current = onMessage;
  const channel = useMemo(() => new BroadcastChannel(`rainy-day/night/${id}`), [id]);
  useLayoutEffect(() => {
    channel.onmessage = ({ data }: MessageEvent<Message>) => latest.current(data);
    // Not at once: the effects that follow this one may still send a message.
    return () => queueMicrotask(() => channel.close());
  }, [channel]);
  return (message) => channel.postMessage(message);
}

export function openAudience(id: string): void {
  const opened = open(addressOf(`/zop/host/audience/${id}`), 'rainy-day-audience', 'popup,width=1024,height=640');
  say(
    opened
      ? t('Drag it to the big screen, and press F there for full screen.')
      : t('The browser blocked the window. Allow pop-ups for this page, and try again.'),
  );
}

/** For the host's window: keeps the audience's in step, and hears the keys pressed there. Returns whether one is open. */
export function useAudience(
  id: string,
  night: Night,
  playback: ReadonlySignal<Playback> | undefined,
  onKey: (key: Key) => void,
): boolean {
  const [watchers, setWatchers] = useState<readonly number[]>([]);
  const send = useChannel(id, (message) => {
    if (message.type === 'key' && message.to === WINDOW_ID) onKey(message.key);
    if (message.type !== 'watching' && message.type !== 'gone') return;
    setWatchers((all) =>
      all.filter((other) => other !== message.from).concat(message.type === 'gone' ? [] : message.from),
    );
    if (message.type === 'watching') send({ type: 'night', night, from: WINDOW_ID });
  });
  useLayoutEffect(() => send({ type: 'desk' }), [id]);
  useLayoutEffect(() => {
    const { setup: _setup, steps: _steps, ...changing } = night;
    if (watchers.length > 0) send({ type: 'moved', night: changing, from: WINDOW_ID });
  }, [night, watchers]);
  useLayoutEffect(() => playback?.subscribe((now) => send({ type: 'playback', playback: now })), [playback, watchers]);
  return watchers.length > 0;
}

/** For the audience's window: the night as the host last told it, its clip's progress, and a way to pass a key on. */
export function useDesk(id: string): [Night | undefined, ReadonlySignal<Playback>, (key: Key) => void] {
  const [received, setReceived] = useState<{ night: Night; from: number }>();
  const playback = useSignal(STOPPED);
  const greet = () => send({ type: 'watching', from: WINDOW_ID });
  const send = useChannel(id, (message) => {
    if (message.type === 'night') setReceived(message);
    if (message.type === 'moved')
      setReceived((last) => last && { night: { ...last.night, ...message.night }, from: message.from });
    if (message.type === 'playback') playback.value = message.playback;
    if (message.type === 'desk') greet();
  });
  useLayoutEffect(() => {
    const leave = () => send({ type: 'gone', from: WINDOW_ID });
    greet();
    addEventListener('pageshow', greet);
    addEventListener('pagehide', leave);
    return () => {
      leave();
      removeEventListener('pageshow', greet);
      removeEventListener('pagehide', leave);
    };
  }, [id]);
  const pass = ({ key, code, shiftKey }: Key) =>
    received && send({ type: 'key', key: { key, code, shiftKey }, to: received.from });
  return [received?.night, playback, pass];
}
