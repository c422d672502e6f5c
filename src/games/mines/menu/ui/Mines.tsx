import swords from 'picture:inline/crossed-swords';
import envelope from 'picture:inline/envelope';
import bulb from 'picture:inline/light-bulb';
import puzzle from 'picture:inline/puzzle-piece';
import robot from 'picture:inline/robot';
import calendar from 'picture:inline/spiral-calendar';
import type { JSX } from 'preact';
import { Menu, type Start } from '../../../../play/Menu.tsx';
import { Resumed } from '../../../../play/Resumed.tsx';
import { startGame } from '../../../../play/start.ts';
import { itemKey } from '../../../../storage/keys.ts';

import { loadRemembered } from '../../../../storage/remembered.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { onDemand } from '../../../../ui/deferred.tsx';
import { t } from '../../../../words/message.ts';
import { computerName } from '../../../../words/seats.ts';
import { deal } from '../../duel/core/setup.ts';
import { mines } from '../../duel/definition.ts';
import { type GameChoices, lastChoices, lineUpFor } from '../../duel/store/choices.ts';
import { Play } from '../../duel/ui/Play.tsx';
import { lastPlayers } from '../../duel/ui/session.ts';
import { boardLine } from '../../duel/words/commentary.ts';

/** The pages that the way to a board for two does not need. */
const PAGES = new Map([
  ['new', onDemand(async () => (await import('../../duel/ui/NewGame.tsx')).NewGame)],
  ['review', onDemand(async () => (await import('../../duel/ui/Review.tsx')).Review)],
  ['learn', onDemand(async () => (await import('../../learn/ui/Learn.tsx')).Learn)],
]);

/** It replays games of either kind, and a first visit has none. */
const Glimpse = onDemand(async () => (await import('./Glimpse.tsx')).Glimpse);

const WAYS = [
  { picture: swords, name: t('Two players'), detail: t('Pass the phone. Most mines wins.'), to: '/mines/new/friend' },
  { picture: robot, name: t('The computer'), detail: t('Four levels, from Easy to Expert'), to: '/mines/new/computer' },
  { picture: envelope, name: t('By link'), detail: t('A friend elsewhere, turn by turn'), to: '/mines/link' },
  { picture: puzzle, name: t('Solo'), detail: t('Clear the board. Never guess.'), to: '/mines/solo' },
  { picture: bulb, name: t('Learn'), detail: t('The numbers, in five small boards'), to: '/mines/learn' },
];

const EXTRAS = [{ picture: calendar, name: t('Past puzzles'), to: '/mines/daily/calendar' }];

/** Starts with the board and the players of last time, or on a first visit with Classic for two. */
async function startAsBefore({ board, opponent }: GameChoices): Promise<void> {
  const players = await lastPlayers(opponent);
  if (players) await startGame(mines, players, deal(board, 0, Math.random));
}

/** Who and what Start will play. */
async function loadStart(): Promise<Start> {
  const choices = await loadRemembered(lastChoices);
  const { board, opponent } = choices;
  const title =
    opponent === 'person' ? t('Find the most mines') : t('Against {computer}', { computer: computerName(opponent) });
  return { title, detail: boardLine({ board }), lineUp: lineUpFor(opponent), onClick: () => startAsBefore(choices) };
}

function MinesMenu(): JSX.Element {
  const start = useStored([itemKey(lastChoices.name)], loadStart);

  return (
    <Menu
      start={start}
      preview={({ game, id }) => <Glimpse key={id} kind={game} id={id} />}
      ways={WAYS}
      extras={EXTRAS}
    />
  );
}

export function Mines({ path: [page = '', ...rest] }: { path: readonly string[] }): JSX.Element {
  const Page = PAGES.get(page);
  if (Page) return <Page path={rest} />;
  const [id] = rest;
  if (page !== 'play' || !id) return <MinesMenu />;
  return (
    <Resumed key={id} definition={mines} id={id}>
      {(session) => <Play session={session} />}
    </Resumed>
  );
}
