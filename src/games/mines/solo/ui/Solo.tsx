import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../../../engine/result.ts';
import { playPath } from '../../../../play/listing.ts';
import { Resumed } from '../../../../play/Resumed.tsx';
import { startGame } from '../../../../play/start.ts';
import { unfinishedGames } from '../../../../players/history.ts';
import { admitSeated, usualSeats } from '../../../../players/ui/admit.ts';
import { askWhoPlays, WhoPlays } from '../../../../players/ui/WhoPlays.tsx';
import { useRemembered } from '../../../../storage/remembered.ts';
import { Dialog, showDialog } from '../../../../ui/Dialog.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Form } from '../../../../ui/Form.tsx';
import { Field, Segments } from '../../../../ui/fields.tsx';
import { useProblem } from '../../../../ui/Problem.tsx';
import { replace, route } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { Board } from '../../ui/board/Board.tsx';
import { plainLooks } from '../../ui/board/looks.ts';
import { type Pan, panOf, useFit } from '../../ui/board/zoom.tsx';
import { think, wakeWorker } from '../../ui/think.ts';
import {
  GRADES,
  type Grade,
  type Minefield,
  MOST_PER_CENT,
  SEED_BITS,
  SIZE_IDS,
  SIZES,
  turned,
} from '../core/puzzle.ts';
import { solo } from '../definition.ts';
import { LONE_PLAYER, lastSoloChoices, type SoloChoices } from '../store/choices.ts';
import { GRADE_NAMES, SIZE_NAMES } from '../words/names.ts';
import { checkField } from '../words/refusals.ts';
import { SMALLEST_CELL, Sweeping } from './Sweeping.tsx';

const HIDDEN = { kind: 'hidden' } as const;

const SIZE_CHOICES = [...SIZE_IDS, 'custom' as const].map((value) => ({ value, label: SIZE_NAMES[value] }));
const GRADE_CHOICES = GRADES.map((value) => ({ value, label: GRADE_NAMES[value] }));

const THINKING: Readonly<Record<Grade, string>> = {
  gentle: t('one clue at a time'),
  tricky: t('two clues at once'),
  fiendish: t('many clues at once'),
};

function askForField(last: Minefield): Promise<Minefield | undefined> {
  const read = async (field: (name: string) => string): Promise<Result<Minefield>> =>
    checkField({ columns: Number(field('columns')), rows: Number(field('rows')), mines: Number(field('mines')) });
  return showDialog<Minefield>((answer) => (
    <Dialog title={t('Custom board')} onClose={() => answer()}>
      <Form action={t('Use this board')} submit={read} onDone={answer}>
        <Field label={t('Columns')} name="columns" kind="number" defaultValue={String(last.columns)} />
        <Field label={t('Rows')} name="rows" kind="number" defaultValue={String(last.rows)} />
        <Field
          label={t('Mines')}
          hint={t('Up to {most}% of the cells', { most: MOST_PER_CENT })}
          name="mines"
          kind="number"
          defaultValue={String(last.mines)}
        />
      </Form>
    </Dialog>
  ));
}

/** Whoever last played alone. If their PIN is not given, someone else may take the seat. */
const seatLonePlayer = async () => (await usualSeats(LONE_PLAYER)) ?? askWhoPlays(LONE_PLAYER);

/** A board with no mines yet. They are dealt round the first tap, and only then is there a game. */
function Blank({ onDealt }: { onDealt: (pan: Pan | undefined) => void }): JSX.Element {
  const [choices, remember] = useRemembered(lastSoloChoices);

  const [problem, setProblem] = useProblem();
  const dealing = useOneAtATime();
  const { size, custom, grade } = choices;
  // Turning the screen refits the board, which draws this again.
  const toSuitScreen = (field: Minefield) => (innerHeight > innerWidth ? turned(field) : field);
  const board = size === 'custom' ? custom : toSuitScreen(SIZES[size]);
  const fit = useFit(board, SMALLEST_CELL);
  useEffect(() => void wakeWorker(), []);

  const choose = (change: Partial<SoloChoices>) => {
    setProblem('');
    remember({ ...choices, ...change });
  };
  const chooseSize = async (chosen: SoloChoices['size']) => {
    const field = chosen === 'custom' ? await askForField(custom) : custom;
    if (field) choose({ size: chosen, custom: field });
  };
  const begin = (first: number) =>
    dealing.run(async () => {
      const screen = route.peek();
      const seed = Math.floor(Math.random() * 2 ** SEED_BITS);
      const [dealt, players] = await Promise.all([think('deal', { board, grade, first, seed }), seatLonePlayer()]);
      if (!dealt.ok) return setProblem(dealt.reason);
      if (!players || route.peek() !== screen) return;
      onDealt(panOf(fit));
      await startGame(solo, players, { ...dealt.value, seed });
      if (route.peek() === screen) onDealt(undefined);
    });

  const stage = (
    <div class="mines-pills">
      <span class="pill">{t('{mines, plural, one {# mine} other {# mines}}', { mines: board.mines })}</span>
      <span class="pill gold">{t('Tap any cell to start')}</span>
    </div>
  );
  return (
    <Screen
      title={t('Solo')}
      parent="/mines"
      help="solo"
      layout="play"
      class="mines-play mines-solo"
      note={<WhoPlays lineUp={LONE_PLAYER} />}
      stage={stage}
    >
      <Board grid={board} looks={plainLooks(Array(board.columns * board.rows).fill(HIDDEN))} fit={fit} onTap={begin} />
      <div class="mines-foot mines-choices">
        <Segments legend={t('Board')} choices={SIZE_CHOICES} value={size} onChange={chooseSize} />
        <Segments
          legend={t('Thinking')}
          choices={GRADE_CHOICES}
          value={grade}
          onChange={(next) => choose({ grade: next })}
        />
        <small role="status" class={problem ? 'problem' : undefined}>
          {problem ||
            t('{columns}×{rows}, {thinking}, and never a guess', {
              columns: board.columns,
              rows: board.rows,
              thinking: THINKING[grade],
            })}
        </small>
      </div>
    </Screen>
  );
}

/** Carries on with the latest unfinished game. If there is none, or its player's PIN is not given, sets out a new board. */
function Latest(): null {
  useEffect(() => {
    const screen = route.peek();
    unfinishedGames(solo.id).then(async ([latest]) => {
      const mayResume = latest && (await admitSeated(latest.players)).ok;
      if (route.peek() === screen) replace(mayResume ? playPath(solo.id, latest.id) : '/mines/solo/new');
    });
  }, []);
  return null;
}

export function Solo({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  // The blank board stays up while its game is opened, and hands on its pan, so the first tap moves nothing.
  const [pan, setPan] = useState<Pan>();
  const isPlay = page === 'play' && id !== undefined;
  if (!isPlay && page !== 'new') return <Latest />;
  return (
    <>
      {(!isPlay || pan) && <Blank onDealt={setPan} />}
      {isPlay && (
        <Resumed key={id} definition={solo} id={id}>
          {(session) => <Sweeping session={session} pan={pan} onShown={() => setPan(undefined)} />}
        </Resumed>
      )}
    </>
  );
}
