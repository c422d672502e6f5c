import ball from 'picture:bowling';
import hands from 'picture:clapping-hands';
import fire from 'picture:fire';
import turkey from 'picture:turkey';
import type { JSX } from 'preact';
import { Face } from '../../../../players/ui/Face.tsx';
import { usePainted } from '../../../../ui/deferred.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { rich, t } from '../../../../words/message.ts';
import { PIN } from '../../ui/shapes.ts';
import { hasHandicap, type State, type Turn, withHandicap } from '../core/state.ts';
import { isTotalsOnly, leadOf, runningScores } from '../core/teams.ts';
import { type Cheer, leadInWords, prompt } from '../words/commentary.ts';

// What stands in the band of colour while a game is bowled.

/** Whose turn it is. */
export function Call({ turn, name }: { turn: Turn; name: string | undefined }): JSX.Element {
  return (
    <div class="bowling-call">
      <Face seat={turn.bowler.player} />
      <p>
        <b>
          {rich('<who>{name}</who> <rest>to bowl</rest>', {
            name: name ?? '',
            who: (children) => <bdi>{children}</bdi>,
            rest: (children) => <span>{children}</span>,
          })}
        </b>{' '}
        <small>{prompt(turn)}</small>
      </p>
    </div>
  );
}

/** By the number of strikes in a row. */
const PICTURES = [hands, ball, fire, turkey];
/** Where each pin flies: left or right, and how far. */
const FLIGHTS = [-3, -2, -1, 1, 2, 3];

/** A cheer, in the call's place. The pins fly just after the score is shown, and a new `key` sends them again. */
export function Shout({ cheer: { shout, detail, run } }: { cheer: Cheer }): JSX.Element {
  const isPainted = usePainted();
  return (
    <div class="bowling-call bowling-shout">
      <Picture of={PICTURES[run] ?? fire} />
      <p>
        <b>{shout}</b> <small>{detail}</small>
      </p>
      {isPainted &&
        run > 0 &&
        FLIGHTS.map((flight) => (
          <i key={flight} style={{ '--flight': flight }}>
            <Icon path={PIN} />
          </i>
        ))}
    </div>
  );
}

/** Each team's pins so far, and who leads. The total of a team whose bowlers are not scored here is a button. */
export function TeamTotals({ state, onEnter }: { state: State; onEnter: () => void }): JSX.Element {
  const teams = runningScores(state);
  const lead = leadOf(teams);
  const showsScratch = hasHandicap(state.setup) || teams.some(({ totals }) => totals?.handicap);
  const scratch = t('Scratch {scores}', { scores: teams.flatMap(({ totals }) => totals?.scratch ?? []).join('–') });
  return (
    <section class="bowling-teams" aria-label={t('Team totals')}>
      {teams.map((team) => (
        <p key={team.name}>
          <bdi>{team.name}</bdi>{' '}
          {isTotalsOnly(team) ? (
            <button type="button" onClick={onEnter}>
              {team.totals ? <b>{withHandicap(team.totals)}</b> : t('Enter')}{' '}
              <span class="unseen">{t('their total')}</span>
            </button>
          ) : (
            <b>{team.totals && withHandicap(team.totals)}</b>
          )}
        </p>
      ))}
      <small>{[lead && leadInWords(lead), showsScratch && scratch].filter(Boolean).join(' · ')}</small>
    </section>
  );
}
