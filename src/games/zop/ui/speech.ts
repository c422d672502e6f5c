import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { LANGUAGE, LOCALE } from '../../../words/language.ts';
import { t } from '../../../words/message.ts';
import { bestVoice } from '../round/core/voices.ts';
import { useChoices } from '../store/choices.ts';

/** A browser lists its voices some time after it is first asked, or never. */
const VOICES_WAIT_MS = 1500;

export const NO_VOICE = t('This device has no voice of its own for this language, so Zop cannot read aloud.');
export const GROWN_UP_READS = t('No voice here, so a grown-up reads');

const lineBeingRead = signal<number | undefined>(undefined);
const lacksVoice = signal(false);

/** Which of the lines given to `readAloud` is being heard, counted from 0. */
export const nowReading: ReadonlySignal<number | undefined> = lineBeingRead;
export const isVoiceless: ReadonlySignal<boolean> = lacksVoice;

const voiceOnDevice = (language = LANGUAGE) =>
  bestVoice(speechSynthesis.getVoices(), language === LANGUAGE ? LOCALE : language);

function laterVoice(language: string): Promise<SpeechSynthesisVoice | undefined> {
  return new Promise((resolve) => {
    const timeout = AbortSignal.timeout(VOICES_WAIT_MS);
    timeout.addEventListener('abort', () => resolve(voiceOnDevice(language)));
    speechSynthesis.addEventListener(
      'voiceschanged',
      () => voiceOnDevice(language) && resolve(voiceOnDevice(language)),
      { signal: timeout },
    );
  });
}

/** Android's web view, for one, has no speech at all. */
const hasSpeech = () => 'speechSynthesis' in globalThis;

/** Goes up whenever reading starts or stops, so that a reading which has been cut off knows it. */
let readings = 0;

function stopReading(): void {
  readings++;
  lineBeingRead.value = undefined;
  if (hasSpeech()) speechSynthesis.cancel();
}

/** Reads the lines in turn, in place of whatever was being read. */
export async function readAloud(lines: readonly string[], language: string = LANGUAGE): Promise<void> {
  stopReading();
  const reading = readings;
  const voice = hasSpeech() ? (voiceOnDevice(language) ?? (await laterVoice(language))) : undefined;

  lacksVoice.value = !voice;
  if (!voice || reading !== readings) return;

  const mark = (line: number | undefined) => () => {
    if (reading === readings) lineBeingRead.value = line;
  };
  for (const [index, line] of lines.entries()) {
    const utterance = new SpeechSynthesisUtterance(line);
    speechSynthesis.speak(
      Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9, onstart: mark(index), onend: mark(undefined) }),
    );
  }
}

/** Reads the lines whenever they change, and stops when the screen is left. */
export function useReading(lines: readonly string[], language?: string): void {
  const text = lines.join('\n');
  useEffect(() => {
    if (!text) return;
    readAloud(lines, language);
    return stopReading;
  }, [text]);
}

/** Reads out each dialog that opens, for a child who cannot. */
export function useDialogsRead(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return;
    const read = new WeakSet<Element>();
    const onFocus = ({ target }: FocusEvent) => {
      const dialog = target instanceof Element && target.closest('dialog');
      if (!dialog || read.has(dialog)) return;
      read.add(dialog);
      readAloud([...dialog.querySelectorAll('h2, p')].flatMap(({ textContent }) => textContent || []));
    };
    addEventListener('focusin', onFocus);
    return () => removeEventListener('focusin', onFocus);
  }, [isNeeded]);
}

/** Makes the screen a child's: it reads `lines` and every dialog, unless that has been switched off. Gives a way to say more. */
export function useSpokenScreen(lines: readonly string[]): (line: string) => void {
  const [choices] = useChoices();
  const isOn = choices?.readsToKids ?? false;
  // A tap may come before the choices have been read.
  useSpeechUnlocked(isOn || !choices);
  useDialogsRead(isOn);
  useReading(isOn ? lines : []);
  return (line) => isOn && readAloud([line]);
}

/**
 * iOS drops all speech until some has been begun during a tap, and a question is read only once it has been saved, which
 * is too late. So where there is reading to come, a tap speaks an empty line.
 */
export function useSpeechUnlocked(isNeeded: boolean): void {
  useLayoutEffect(() => {
    if (!isNeeded || !hasSpeech() || !navigator.vendor?.startsWith('Apple')) return;
    const unlock = () => {
      const voice = voiceOnDevice();
      if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice }));
    };
    addEventListener('click', unlock, { capture: true });
    return () => removeEventListener('click', unlock, { capture: true });
  }, [isNeeded]);
}
