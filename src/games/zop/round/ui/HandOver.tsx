import type { JSX } from 'preact';
import { isUnnamed } from '../../../../engine/seat.ts';
import { Face } from '../../../../players/ui/Face.tsx';
import { BACK, Icon } from '../../../../ui/Icon.tsx';
import { useFocus } from '../../../../ui/keyboard.ts';
import { longestWord } from '../../../../ui/longest-word.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { rich, t } from '../../../../words/message.ts';
import { nameAt, unnamedSeat } from '../../../../words/seats.ts';
import { levelName } from '../../words/names.ts';
import { isTieBreak, partyScores } from '../core/party.ts';
import { questionNumber, type State } from '../core/round.ts';
import type { PartySetup } from '../core/setup.ts';
import { whereWeAre } from '../words/commentary.ts';

interface Props {
  state: State;
  setup: PartySetup;
  seat: number;
  onName: (seat: number) => void;
  onReady: () => void;
}

/** The players, leader first. */
function Scoreboard({ state: { answers, players }, setup, onName }: Omit<Props, 'seat' | 'onReady'>): JSX.Element {
  const scores = partyScores(setup, answers).sort((a, b) => a.place - b.place);
  return (
    <ol class="card zop-list" aria-label={t('Scoreboard')}>
      {scores.map(({ seat, score, tieBreak, answers: own }) => {
        const player = players[seat] ?? unnamedSeat(seat);
        const level = setup.hands[seat]?.level;
        return (
          <li key={seat} class="row">
            <Face seat={player} />
            <span class="grow">
              {isUnnamed(player) ? (
                <button
                  type="button"
                  class="button small"
                  aria-description={t('Give a name')}
                  onClick={() => onName(seat)}
                >
                  {player.name}
                </button>
              ) : (
                <b>
                  <bdi>{player.name}</bdi>
                </b>
              )}{' '}
              {level && <small>{levelName(level)}</small>}
            </span>
            {own.length > setup.each && <small>{t('Tie-break {tieBreak}', { tieBreak })}</small>}
            <span class="zop-figure">
              <b>{score}</b>{' '}
              {own.length > 0 && <small>{t('of {count}', { count: Math.min(own.length, setup.each) })}</small>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** Keeps a party's next question out of sight until the device has reached its player. A child knows their animal. */
export function HandOver({ seat, onReady, ...board }: Props): JSX.Element {
  const { state, setup } = board;
  const ready = useFocus<HTMLButtonElement>();
  const player = state.players[seat];
  const stage = (
    <div class="zop-hand-over" id="zop-hand-over">
      {player && <Face seat={player} />}
      <h2 style={longestWord(nameAt(state.players, seat))}>
        {rich('<small>Pass to</small> {name}', {
          name: nameAt(state.players, seat),
          small: (children) => <small>{children}</small>,
        })}
      </h2>
      {isTieBreak(setup, questionNumber(state)) && <p class="pill gold">{t('The leaders answer one more each')}</p>}
    </div>
  );
  return (
    <Screen
      title={whereWeAre(state)}
      parent="/zop"
      help="a-zop-party"
      layout="split"
      class="zop-round zop-passing"
      stage={stage}
    >
      <Scoreboard {...board} />
      <div class="sticky-bar buttons">
        <button
          ref={ready}
          type="button"
          class="button primary zop-next"
          aria-describedby="zop-hand-over"
          onClick={onReady}
        >
          {t('I’m ready')}
          <Icon path={BACK} />
        </button>
      </div>
    </Screen>
  );
}
