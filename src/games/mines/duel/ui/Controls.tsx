import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useKeys } from '../../../../ui/keyboard.ts';
import { t } from '../../../../words/message.ts';
import { cellName } from '../../board/grid.ts';
import { type Fit, ZoomButton } from '../../ui/board/zoom.tsx';
import { whyNoBomb, whyWait } from '../core/rules.ts';
import { isByLink, isDecided, type State } from '../core/state.ts';
import { wordRefusal } from '../words/refusals.ts';
import { askForHint } from './requests.ts';
import type { MinesSession } from './session.ts';
import type { Shots } from './use-shots.ts';

function confirmLabel(type: Shots['type'], cell: string | undefined): string {
  if (type === 'bomb') return cell ? t('Bomb {cell}', { cell }) : t('Aim first');
  return cell ? t('Pick {cell}', { cell }) : t('Pick');
}

interface Props {
  session: MinesSession;
  state: State;
  shots: Shots;
  fit: Fit;
  /** Whether there is a field to type a cell in. */
  canType: boolean;
}

/**
 * The buttons of a game in play. One that cannot be used stays in reach, and says why when it is pressed. Typing and
 * aiming end in the same place: a coordinate, and one large button that confirms it.
 */
export function Controls({ session, state, shots, fit, canType }: Props): JSX.Element {
  const { board } = state.setup;
  const { type, entry, aim, setProblem } = shots;
  const wait = whyWait(state);

  const isEmpty = entry.trim() === '';
  const mustConfirm = fit.isFiddly || type === 'bomb' || !isEmpty;
  // Typing a cell's name may begin anywhere on the screen.
  const field = useRef<HTMLInputElement>(null);
  useKeys(({ key }) => /^[a-z]$/i.test(key) && field.current?.focus());
  const submit = (event: Event) => {
    event.preventDefault();
    shots.submit();
  };

  // Submitting an empty entry pauses the game, which a double tap on this button must not do.
  const confirmButton = (
    <button
      type={isEmpty ? 'button' : 'submit'}
      class={isEmpty ? 'button mines-confirm' : 'button primary mines-confirm'}
      onClick={({ detail }) =>
        isEmpty && detail < 2 && setProblem(canType ? t('Tap a cell, or type one such as C4.') : t('Tap a cell.'))
      }
    >
      {confirmLabel(type, aim && cellName(board, aim.cell))}
    </button>
  );

  return (
    <form class="mines-controls" onSubmit={submit}>
      {canType && (
        <div class="mines-buttons">
          <input
            ref={field}
            class="input"
            aria-label={t('Cell')}
            placeholder={t('e.g. C4')}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            value={entry}
            onInput={({ currentTarget }) => shots.enter(currentTarget.value)}
            onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          />
          {confirmButton}
          <ZoomButton fit={fit} />
        </div>
      )}
      <div class="mines-buttons">
        {!canType && <ZoomButton fit={fit} />}
        {board.bomb > 0 && (
          <button
            type="button"
            class="button"
            aria-pressed={type === 'bomb'}
            aria-disabled={Boolean(wait ?? whyNoBomb(state))}
            onClick={shots.toggleBomb}
          >
            {t('Bomb')}
          </button>
        )}
        {isDecided(state) ? (
          <button type="button" class="button gold" onClick={() => session.play({ type: 'finish' })}>
            {t('Finish now')}
          </button>
        ) : (
          !isByLink(state) && (
            <button
              type="button"
              class="button"
              aria-disabled={Boolean(wait)}
              onClick={async () =>
                setProblem(wait ? wordRefusal(wait, state) : ((await askForHint(session, state)) ?? ''))
              }
            >
              {t('Hint')}
            </button>
          )
        )}
        {mustConfirm && !canType && confirmButton}
      </div>
    </form>
  );
}
