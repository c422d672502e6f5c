import { act, fireEvent, screen, waitFor } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { questionsOf } from '../../../../src/games/zop/questions/bank.ts';
import { picturesIn } from '../../../../src/games/zop/questions/question.ts';
import { saveGame } from '../../../../src/storage/games.ts';
import { toast } from '../../../../src/ui/toast.ts';
import { openApp, press } from '../../../support/app.tsx';
import { begin, questions } from '../play.ts';

const onDevice = { lang: 'en-US', localService: true };
const onServer = { lang: 'en-GB', localService: false };
const forKids = questions(2, { difficulty: 'kids', text: 'Who moos?', options: ['Cow', 'Pig', 'Duck'] });

/** The queue holds what has been asked for since the last cancel. */
function speechWith(voices) {
  const speech = Object.assign(new EventTarget(), {
    queue: [],
    getVoices: () => voices,
    speak: (utterance) => speech.queue.push(utterance),
    cancel: () => speech.queue.splice(0),
  });
  vi.stubGlobal('speechSynthesis', speech);
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text) {}
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return speech;
}

const hears = (speech, ...lines) => waitFor(() => expect(speech.queue.map(({ text }) => text)).toEqual(lines));

async function open(setup) {
  await saveGame(begin(setup), false);
  openApp('/zop/play/game');
  await screen.findByText(/· question 1/);
}

test('a child hears the question in a voice of the device, sees each option light up, and can hear it again', async () => {
  const speech = speechWith([onServer, { lang: 'fr-FR', localService: true }, onDevice]);
  await open({ mode: 'kids', stars: 1, questions: forKids });
  await hears(speech, 'Who moos?', 'Cow', 'Pig', 'Duck');
  expect(speech.queue.every(({ voice }) => voice === onDevice)).toBe(true);
  act(() => speech.queue[2].onstart());
  expect(document.querySelector('.heard').textContent).toMatch('Pig');

  await press(/Pig/);
  await hears(speech, 'Not that one. Try again! Who moos?');
  await press('Hear it again');
  await hears(speech, 'Who moos?', 'Cow', 'Pig', 'Duck');
  await press(/Cow/);
  await press('See the result');
  await screen.findByText('1 star so far');
  await hears(speech, 'Well done, Ann!');
  await press('Menu');
  await hears(speech);
});

test('in a party the child hears that it is their turn, and who won, and the adult is not read to', async () => {
  const speech = speechWith([onDevice]);
  const hands = [
    { level: 'kids', questions: forKids.slice(1) },
    { level: 1, questions: questions(1, { options: ['Yes', 'No'] }) },
  ];
  await open({ mode: 'party', each: 1, hands });
  await hears(speech, 'Pass to Ann.');
  await press('I’m ready');
  await press(/Cow/);
  await press('Next question');
  await press('I’m ready');
  await screen.findByRole('button', { name: 'B No' });
  await hears(speech);
  await press('B No');
  await press('See the result');
  await hears(speech, 'Ann wins!');
});

test('where speech must first be begun during a tap, as on iOS, the first question is still heard', async () => {
  const speech = speechWith([onDevice]);
  const vendor = vi.spyOn(navigator, 'vendor', 'get').mockReturnValue('Apple Computer, Inc.');
  onTestFinished(() => vendor.mockRestore());
  let [isTapping, isUnlocked] = [false, false];
  speech.speak = (utterance) => {
    isUnlocked ||= isTapping;
    if (isUnlocked) speech.queue.push(utterance);
  };
  openApp('/zop/kids');
  const start = await screen.findByRole('button', { name: 'Start' });
  isTapping = true;
  start.click();
  isTapping = false;
  const { textContent } = await screen.findByRole('heading', { level: 2 });
  await waitFor(() => expect(speech.queue[0]?.text).toBe(textContent));
});

test('at any other level it is a switch, and voices that load late are waited for', async () => {
  const voices = [];
  const speech = speechWith(voices);
  await open({ mode: 'practice', questions: questions(1, { text: 'Up?', options: ['Yes', 'No'] }) });
  expect(screen.queryByRole('button', { name: 'Hear it again' })).toBeNull();
  await press('More');
  await press('Read aloud', 'switch');
  await screen.findByRole('button', { name: 'Hear it again' });
  voices.push(onDevice);
  speech.dispatchEvent(new Event('voiceschanged'));
  await hears(speech, 'Up?', 'A: Yes', 'B: No');
  await press('Read aloud', 'switch');
  await hears(speech);
});

test('with only a server’s voice nothing is read, a grown-up is asked to read, and play goes on', async () => {
  const speech = speechWith([onServer]);
  await open({ mode: 'kids', stars: 2, questions: forKids });
  await screen.findByText(/a grown-up reads/, {}, { timeout: 5000 });
  await press(/Cow/);
  await press('Next question');
  await screen.findByText('Kids · question 2');
  expect([speech.queue, toast.value, screen.queryByRole('button', { name: 'Hear it again' })]).toEqual([
    [],
    undefined,
    null,
  ]);
  await press('More');
  await screen.findByText(/You can add one/);
});

test('the way into Kids is spoken: the screen, each picture that is tapped, and a dialog', async () => {
  const speech = speechWith([onDevice]);
  openApp('/zop/kids');
  await hears(speech, 'Tap your face, and a picture. Then tap the big button.');
  await press('Food', 'radio');
  await hears(speech, 'Food');
  await press('Someone else');
  fireEvent.focusIn(await screen.findByLabelText('Name'));
  await hears(speech, 'Who is playing?');
});

test('a picture is drawn and described, and one that this release lacks gives way to its description', async () => {
  const [drawn] = (await questionsOf(['kids'])).flatMap(picturesIn);
  const optionPictures = [
    { ...drawn, alt: 'Drawn' },
    { items: ['<img src=x>'], alt: 'Lost' },
  ];
  await open({ mode: 'practice', questions: questions(1, { options: ['Yes', 'No'], optionPictures }) });
  await waitFor(() => expect(screen.getByRole('img', { name: 'Drawn' }).querySelector('svg')).toBeTruthy());
  expect(screen.getByRole('button', { name: 'B Lost No' }).querySelector('img')).toBeNull();
});

test('options are drawn to one scale, with a pattern on one line and many things in fives', async () => {
  const [name] = (await questionsOf(['kids'])).flatMap(picturesIn)[0].items;
  const row = (count) => ({ items: Array(count).fill(name), alt: `${count} of them` });
  const shown = { options: ['Yes', 'No'], picture: row(7), optionPictures: [row(2), row(9)] };
  await open({ mode: 'practice', questions: questions(1, shown) });
  const across = (count) => screen.getByRole('img', { name: `${count} of them` }).style.getPropertyValue('--across');
  await waitFor(() => expect([7, 2, 9].map(across)).toEqual(['7', '5', '5']));
});
