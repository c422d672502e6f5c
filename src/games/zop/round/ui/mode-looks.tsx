import type { ComponentChild, JSX } from 'preact';
import { addDays } from '../../../../engine/calendar.ts';
import type { SavedGame } from '../../../../engine/saved-game.ts';
import { seatKey } from '../../../../engine/seat.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { DailyPlayer } from '../../../../play/DailyDoor.tsx';
import { AgainstUsual, type DailyStanding, DailyWeek, nextDaily, streakLine } from '../../../../play/DailyWeek.tsx';
import type { NextAction } from '../../../../play/Ending.tsx';
import type { Finisher } from '../../../../play/Podium.tsx';
import { finishedGames } from '../../../../players/history.ts';
import { PEOPLE_KEYS } from '../../../../players/people.ts';
import { summaryKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { onDemand } from '../../../../ui/deferred.tsx';
import { addressOf, shareText } from '../../../../ui/files.ts';
import { replace } from '../../../../ui/route.ts';
import { dayInWords } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import { nameAt } from '../../../../words/seats.ts';
import { HOUSE, PLAY } from '../../ui/shapes.ts';
import { awardsFor } from '../core/awards.ts';
import { isTieBreak, partyScores } from '../core/party.ts';
import { starsCollected } from '../core/ranking.ts';
import type { State } from '../core/round.ts';
import {
  type ChallengeSetup,
  type DailySetup,
  type KidsSetup,
  levelOfSeat,
  type PartySetup,
  type PracticeSetup,
  type Setup,
  type SetupOf,
  type SoloSetup,
  topicOf,
} from '../core/setup.ts';
import { attemptsLeft, isWon } from '../core/solo.ts';
import { answersOf, scoreOf } from '../core/turn.ts';
import { zop } from '../definition.ts';
import type { RoundRequest } from '../store/dealing.ts';
import { wordAward } from '../words/awards.ts';
import { nextLevel, sharedResult } from '../words/commentary.ts';
import { Hearts, Marks, ProgressBar, Score, Stars } from './indicators.tsx';
import { playAgain } from './start.ts';

/** How the screens of a round differ from one mode to another. */
export interface ModeLook<Own extends Setup = Setup> {
  /** Its section of the manual. */
  readonly help: string;
  /** What heads a question: the player's name and face, the round's title and their face, or the title alone. */
  readonly heading: 'player' | 'title-and-face' | 'title';
  /** In the bar: the attempts that are left, or the score. Left out where stars or ticks show it. */
  note?(state: State<Own>, seat: number, saved: SavedGame): ComponentChild;
  /** The line above a question. */
  progress(state: State<Own>, seat: number): ComponentChild;
  /** The line under the result. */
  detail(state: State<Own>): ComponentChild;
  /** Left out where one plays alone. */
  finishers?(state: State<Own>): Finisher[];
  /** Left out where the ending always cheers. */
  isDisappointing?(state: State<Own>): boolean;
  /** The main way on from a finished round, and another. */
  nextActions(state: State<Own>, standing: DailyStanding | undefined): readonly [NextAction, NextAction];
  /** What the ending shows, given the list of questions and answers. Left out, it is that list. */
  ending?(recap: JSX.Element, state: State<Own>, saved: SavedGame, standing: DailyStanding | undefined): ComponentChild;
}

const RoundPrize = onDemand(async () => (await import('../../stickers/ui/RoundPrize.tsx')).RoundPrize);

const goTo = (label: string, path: string): NextAction => ({ label, onClick: () => replace(path) });

const TO_MENU = goTo(t('Menu'), '/zop');

const again = (label: string, { setup, players }: State, request: RoundRequest): NextAction => ({
  label,
  onClick: () => playAgain(players, { ...topicOf(setup), ...request }),
});

const rightAndWrong = ({ answers, players }: State) =>
  t('{name} got {score} right and {count} wrong.', {
    name: nameAt(players, 0),
    score: scoreOf(answers),
    count: answers.length - scoreOf(answers),
  });

const isUnderHalfRight = ({ answers }: State) => 2 * scoreOf(answers) < answers.length;

function StarsSoFar({ person }: { person: string }): JSX.Element | null {
  const games = useStored([summaryKey('finished', zop.id), ...PEOPLE_KEYS], () =>
    finishedGames(zop.id).catch(() => []),
  );
  const stars = starsCollected(games ?? [], person);
  return stars > 0 ? (
    <span class="pill">{t('{stars, plural, one {# star} other {# stars}} so far', { stars })}</span>
  ) : null;
}

const solo: ModeLook<SoloSetup> = {
  help: 'zop',
  // The hearts leave no room for a face.
  heading: 'title',
  note: ({ setup, answers }) => <Hearts lit={attemptsLeft(setup, answers)} of={setup.attempts} />,
  progress: (state, seat) => <ProgressBar state={state} seat={seat} label={t('Right answers')} />,
  detail: rightAndWrong,
  isDisappointing: ({ setup, answers }) => !isWon(setup, answers),
  nextActions(state) {
    const { setup, answers } = state;
    const next = nextLevel(setup, answers);
    const label = isWon(setup, answers) ? t('Play again') : t('Try again');
    return [
      again(next ? t('Play level {next}', { next }) : label, state, { levels: [next ?? setup.level] }),
      setup.pack ? TO_MENU : goTo(t('Levels'), '/zop/new'),
    ];
  },
};

/** A child in a party sees only their own stars. */
const isChild = (setup: PartySetup, seat: number) => levelOfSeat(setup, seat) === 'kids';

const party: ModeLook<PartySetup> = {
  help: 'a-zop-party',
  heading: 'player',
  note: ({ setup, answers }, seat) =>
    !isChild(setup, seat) && <Score score={partyScores(setup, answers)[seat]?.score ?? 0} />,
  progress(state, seat) {
    if (!isChild(state.setup, seat))
      return <ProgressBar state={state} seat={seat} label={t('Questions answered')} hasCounter={false} />;
    const stars = scoreOf(answersOf(seat, state.answers));
    return <Stars lit={stars} of={Math.max(state.setup.each, stars)} />;
  },
  detail: ({ setup, answers }) => (isTieBreak(setup, answers.length) ? t('After a tie-break') : undefined),
  finishers({ setup, answers, players }) {
    const scores = partyScores(setup, answers);
    const awards = awardsFor(players.length, answers).map(wordAward);
    return players.map((seat, index) => ({
      seat,
      place: scores[index]?.place ?? 1,
      score: scores[index]?.score,
      award: awards[index],
    }));
  },
  nextActions(state) {
    const { hands, each } = state.setup;
    return [again(t('Play again'), state, { levels: hands.map(({ level }) => level), each }), TO_MENU];
  },
  ending: (recap, { setup, players }, { id }) => (
    <>
      {players.map(
        (child, seat) => isChild(setup, seat) && <RoundPrize key={seat} child={child} gameId={id} isParty />,
      )}
      {recap}
    </>
  ),
};

const kids: ModeLook<KidsSetup> = {
  help: 'kids',
  heading: 'player',
  progress: ({ setup, answers }) => <Stars lit={scoreOf(answers)} of={setup.stars} />,
  detail: ({ setup, answers, players: [child] }) => (
    <>
      <Stars lit={scoreOf(answers)} of={setup.stars} /> {child && <StarsSoFar person={seatKey(child)} />}
    </>
  ),
  nextActions: (state) => [
    { ...again(t('Play again'), state, { levels: ['kids'] }), icon: PLAY },
    { ...TO_MENU, icon: HOUSE },
  ],
  ending: (recap, { players: [child] }, { id }) => (
    <>
      {child && <RoundPrize child={child} gameId={id} />}
      <details class="zop-for-grown-ups">
        <summary class="button quiet">{t('For grown-ups')}</summary>
        {recap}
      </details>
    </>
  ),
};

const scoredList: Omit<ModeLook<PracticeSetup | ChallengeSetup>, 'help' | 'nextActions'> = {
  heading: 'title-and-face',
  note: ({ answers }) => <Score score={scoreOf(answers)} />,
  progress: (state, seat) => <ProgressBar state={state} seat={seat} label={t('Questions answered')} />,
  detail: rightAndWrong,
  isDisappointing: isUnderHalfRight,
};

const practice: ModeLook<PracticeSetup> = {
  help: 'practice',
  ...scoredList,
  nextActions: () => [goTo(t('More practice'), '/zop/practice'), TO_MENU],
};

function againstUsual(by: number): string {
  if (by === 0) return t('Just your usual score');
  return by > 0 ? t('{by} more than usual', { by }) : t('{by} fewer than usual', { by: -by });
}

const daily: ModeLook<DailySetup> = {
  help: 'five-questions-a-day',
  heading: 'title',
  note: (_state, _seat, saved) => <DailyPlayer saved={saved} />,
  progress: ({ setup, answers }) => <Marks answers={answers} of={setup.questions.length} />,
  detail: ({ setup, answers }) => (
    <>
      {dayInWords(setup.day)}
      <Marks answers={answers} of={answers.length} />
    </>
  ),
  isDisappointing: isUnderHalfRight,
  nextActions({ setup, answers, players }, standing) {
    const lines = [sharedResult(setup, answers), streakLine(standing), addressOf(`/zop/daily/${setup.day}`)];
    const share = { label: t('Share'), onClick: () => shareText(lines.filter(Boolean).join('\n')) };
    return standing?.next && setup.day === dayStamp(Date.now())
      ? [nextDaily(standing.next, players), share]
      : [share, goTo(t('The day before'), `/zop/daily/${addDays(setup.day, -1)}`)];
  },
  ending: (recap, { answers }, _saved, standing) => (
    <>
      {standing?.usual !== undefined && (
        <AgainstUsual
          headline={againstUsual(scoreOf(answers) - standing.usual)}
          score={scoreOf(answers)}
          usual={standing.usual}
          show={String}
        />
      )}
      {standing && <DailyWeek standing={standing} />}
      {recap}
    </>
  ),
};

const challenge: ModeLook<ChallengeSetup> = {
  help: 'a-friend-elsewhere',
  ...scoredList,
  nextActions: (state) => [again(t('Another round'), state, { levels: [state.setup.level] }), TO_MENU],
};

const LOOKS: { readonly [Name in Setup['mode']]: ModeLook<SetupOf<Name>> } = {
  solo,
  party,
  kids,
  practice,
  daily,
  challenge,
};

/** The look of a set-up's mode. Its methods must be given the round that has this set-up. */
export const lookOf = (setup: Setup): ModeLook => LOOKS[setup.mode];
