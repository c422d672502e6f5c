import { preferences } from './preferences.ts';

type Cue = 'tap' | 'good' | 'bad' | 'great' | 'win' | 'lose';

/** Notes are semitones above the A of 440 Hz; a buzz is milliseconds on, off and on again. */
const CUES: Record<Cue, { notes: number[]; buzz: number[] }> = {
  tap: { notes: [-2], buzz: [8] },
  good: { notes: [3, 10], buzz: [20] },
  bad: { notes: [-9, -14], buzz: [40, 40, 40] },
  great: { notes: [3, 7, 15], buzz: [20, 40, 40] },
  win: { notes: [3, 7, 10, 15, 19], buzz: [30, 40, 30, 40, 90] },
  lose: { notes: [-2, -5, -9, -14], buzz: [120] },
};

const BEAT_SECONDS = 0.09;
const RING_SECONDS = 0.2;
const VOLUME = 0.1;

let speaker: AudioContext | undefined;

function chime(notes: readonly number[]): void {
  speaker ??= new AudioContext();
  // iOS suspends it whenever the app leaves the screen.
  speaker.resume().catch(() => undefined);
  for (const [beat, note] of notes.entries()) {
    const start = speaker.currentTime + beat * BEAT_SECONDS;
    const tone = new OscillatorNode(speaker, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(fade).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

/** Marks a moment of play with a sound and a buzz, as far as the settings and the device allow. */
export function cue(name: Cue): void {
  const { sound, vibration } = preferences.peek();
  // Browsers refuse both, with a warning, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (vibration) navigator.vibrate?.(CUES[name].buzz);
  // Opening the speaker can take longer than a frame, so the move is painted first.
  if (sound && 'AudioContext' in globalThis) requestAnimationFrame(() => setTimeout(chime, 0, CUES[name].notes));
}
