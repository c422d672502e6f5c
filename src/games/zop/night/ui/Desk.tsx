import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { useWakeLock } from '../../../../ui/display.ts';
import { useSpeakerAwake } from '../../../../ui/feedback.ts';
import { BACK, Icon } from '../../../../ui/Icon.tsx';
import { useKeys } from '../../../../ui/keyboard.ts';
import { go, up } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { t } from '../../../../words/message.ts';
import { isClipKey, pressClipKey, usePlayer } from '../../media/ui/player.ts';
import { questionOn, stepOf } from '../core/night.ts';
import { isAllTicked } from '../core/toggles.ts';
import { headingOf, nextLabel } from '../words/commentary.ts';
import { wordReport } from '../words/report.ts';
import { Announcer } from './Announcer.tsx';
import { type Key, openAudience, useAudience } from './audience-channel.ts';
import { toggleFullScreen, usePictures } from './big-screen.ts';
import { CountdownButton } from './Countdown.tsx';
import { useNextButtonFocus } from './focus.ts';
import { type Action, More } from './More.tsx';
import { hostMoves, type NightSession } from './moves.ts';
import { Notes } from './Notes.tsx';
import { HELP, SET_UP_PATH } from './parts.tsx';
import { QuestionsPanel } from './QuestionsPanel.tsx';
import { exportResults, ScoresPanel } from './Scores.tsx';
import { Slide } from './Slide.tsx';
import { TeamsPanel } from './Teams.tsx';
import { shortcutOf, TEAM_KEY_PREFIX } from './Tiles.tsx';

/** The words at the top right. On a phone they take two lines, and must break between their halves. */
function Note({ text }: { text: string }): JSX.Element {
  const [first, second] = text.split(' · ');
  return (
    <>
      {first}
      {second && (
        <span class="host-note">
          <span> · </span>
          {second}
        </span>
      )}
    </>
  );
}

/** A presenter's remote sends the Page keys or the arrows. */
const FORWARDS = ['PageDown', 'ArrowRight', 'ArrowDown', ' ', 'Enter'];
const BACKWARDS = ['PageUp', 'ArrowLeft', 'ArrowUp'];

const Buttons = ({ of, class: look }: { of: readonly Action[]; class?: string }) => (
  <>
    {of.map(([label, act]) => (
      <Button key={label} class={look} label={label} onClick={act} />
    ))}
  </>
);

/** The host's window: the slide, with the controls that run the night. */
export function Desk({ session }: { session: NightSession }): JSX.Element {
  const { state: night, saved, outcome } = session.match.value;
  const { play, stepOn, stepBack, tick, tickAll, toggleClock } = useMemo(() => hostMoves(session), [session]);
  const [panel, setPanel] = useState<'more' | 'scores' | 'teams' | 'questions'>();
  const [halfPointsStep, setHalfPointsStep] = useState<number>();
  const [wantsNotes, setWantsNotes] = useState(false);
  const givesHalves = halfPointsStep === night.at;
  const { kind } = stepOf(night);
  const media = questionOn(night)?.media;
  const player = usePlayer(media?.kind === 'clip' ? media : undefined, { place: night.at });
  const prefix = useRef('');

  /** Acts on a key, and returns whether it is one of the night's. */
  const press = ({ key, code, shiftKey }: Key): boolean => {
    // With Shift, or on a French keyboard, a number's key types something else.
    const letter = /^Digit(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
    if (key === 'Shift') return false;
    const team = night.teams.find((each) => shortcutOf(each) === prefix.current + letter);
    prefix.current = letter === TEAM_KEY_PREFIX ? letter : '';
    if (player && (isClipKey(key) || (key === ' ' && kind === 'question'))) pressClipKey(player, key);
    else if (FORWARDS.includes(key)) stepOn();
    else if (BACKWARDS.includes(key)) stepBack();
    else if (team) tick(team.id, shiftKey || givesHalves);
    else if (letter === 'A') tickAll();
    else if (letter === 'C' && night.clock) toggleClock();
    else if (letter === 'S') setPanel('scores');
    else if (letter === 'F') toggleFullScreen();
    else return false;
    return true;
  };
  useKeys((event) => {
    const focused = event.target instanceof HTMLElement ? event.target : undefined;
    const isPressing = [' ', 'Enter'].includes(event.key) && focused?.closest('button, a');
    const isScrolling = /^Arrow(Up|Down)$/.test(event.key) && focused?.matches('section[tabindex="0"]');
    if (!isPressing && !isScrolling && press(event)) event.preventDefault();
  });
  const hasAudience = useAudience(saved.id, night, player?.playback, press);
  const next = useNextButtonFocus(night, panel !== undefined);
  useSpeakerAwake();
  useWakeLock(true);
  usePictures(night);

  const abandon = async () => {
    up('/zop');
    const result = await session.play({ type: 'abandon' });
    say(result.ok ? t('The night was abandoned.') : result.reason);
  };
  const scores: Action = [t('Scores'), () => setPanel('scores')];
  const teams: Action = [t('Teams'), () => setPanel('teams')];
  const questions: Action = [t('Questions'), () => setPanel('questions')];
  const results: Action = [t('Export results'), () => exportResults(night, saved.times[0] ?? 0)];
  const fullScreen: Action[] = document.fullscreenEnabled ? [[t('Full screen'), toggleFullScreen]] : [];
  const print: Action = [t('Print'), () => go(`/zop/host/print/${saved.id}`)];
  const audience: Action = [t('Open the audience’s window'), () => openAudience(saved.id)];
  const again: Action = [t('Run it again'), () => go(`${SET_UP_PATH}/again/${saved.id}`)];
  const nextText = nextLabel(night);
  const preparations = (
    <>
      <Buttons of={[print]} />
      <Buttons of={[audience]} class="host-spare" />
    </>
  );
  const isPrivate = hasAudience || wantsNotes;
  const hosting = { night, play, onClose: () => setPanel(undefined) };
  const [title, note] = headingOf(night);

  return (
    <Screen
      title={title}
      note={<Note text={note} />}
      parent="/zop"
      help={HELP}
      layout="staged"
      class={isPrivate ? 'host-night has-notes' : 'host-night'}
      onMore={() => setPanel('more')}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only lets the remote's keys out of a field */}
      <div
        class="host-desk"
        onKeyDown={(event) => {
          const isPaging = event.target instanceof HTMLInputElement && event.key.startsWith('Page');
          if (isPaging && !event.repeat && press(event)) event.preventDefault();
        }}
      >
        <Slide
          night={night}
          playback={player?.playback}
          controls={{ play, onTick: (team) => tick(team, givesHalves), preparations, player }}
        />
        {isPrivate && <Notes night={night} />}
      </div>
      <div class="host-controls">
        <button
          type="button"
          class="button"
          aria-label={t('Step back')}
          aria-disabled={night.at === 0}
          onClick={() => night.at > 0 && stepBack()}
        >
          <Icon path={BACK} />
        </button>
        <Buttons of={[scores, ...(outcome ? [questions, again] : []), ...fullScreen]} class="host-spare" />
        <span class="grow" />
        {night.clock && <CountdownButton clock={night.clock} onClick={toggleClock} />}
        {night.covered > 0 && <Button label={t('Uncover all')} onClick={() => play({ type: 'uncover' })} />}
        {kind === 'answer' && (
          <Button label={isAllTicked(night) ? t('Clear all') : t('Tick all')} aria-keyshortcuts="A" onClick={tickAll} />
        )}
        {kind === 'answer' && (
          <button
            type="button"
            class="button"
            aria-label={t('½ points')}
            aria-pressed={givesHalves}
            onClick={() => setHalfPointsStep(givesHalves ? undefined : night.at)}
          >
            ½
          </button>
        )}
        {outcome && <Buttons of={[results]} />}
        {nextText ? (
          // A new button for each step, so that a double tap is one step even where its words stay the same.
          <button
            key={`${night.at}/${night.covered}`}
            ref={next}
            type="button"
            class="button gold host-next"
            onClick={stepOn}
          >
            {nextText}
          </button>
        ) : (
          <Button class="gold" label={t('Done')} onClick={() => up('/zop')} />
        )}
      </div>
      <Announcer
        night={night}
        last={saved.moves.at(-1)}
        result={outcome && wordReport(outcome.report, night.players)}
      />
      {panel === 'scores' && <ScoresPanel {...hosting} />}
      {panel === 'teams' && <TeamsPanel {...hosting} />}
      {panel === 'questions' && <QuestionsPanel {...hosting} isPrivate={isPrivate} />}
      {panel === 'more' && (
        <More
          {...hosting}
          actions={[scores, teams, questions, results, ...fullScreen, print, audience, again]}
          notes={hasAudience ? undefined : { isOn: wantsNotes, onChange: setWantsNotes }}
          onAbandon={abandon}
        />
      )}
    </Screen>
  );
}
