import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { isolated } from '../engine/names.ts';
import type { Summary } from '../engine/summary.ts';
import { unfinishedGames } from '../players/history.ts';
import type { LineUp } from '../players/last-line-up.ts';
import { areAllDeleted } from '../players/people.ts';
import { usePeople } from '../players/ui/use-people.ts';
import { WhoPlays } from '../players/ui/WhoPlays.tsx';
import { summaryKey } from '../storage/keys.ts';
import { useStored } from '../storage/use-stored.ts';
import { Picture } from '../ui/Picture.tsx';
import { go } from '../ui/route.ts';
import { Screen } from '../ui/Screen.tsx';
import { follow, Way, type WayProps } from '../ui/Way.tsx';
import { t } from '../words/message.ts';
import { namesOf } from '../words/seats.ts';
import { CurrentGame, type Listing, playPath, progressLine, resumableKinds } from './listing.ts';
import './menu.css';

/** The unfinished games of these kinds of play, latest first. Undefined until they have been read. */
export function useUnfinished(kinds: readonly string[]): Summary[] | undefined {
  return useStored(
    kinds.map((kind) => summaryKey('unfinished', kind)),
    async () => (await Promise.all(kinds.map((kind) => unfinishedGames(kind)))).flat().sort((a, b) => b.at - a.at),
  );
}

/** Who is playing. Twenty teams are too many to list, so their game goes by the name of its kind. */
function titleOf({ kinds }: Listing, { game, players }: Summary): string {
  const kind = kinds.find(({ id }) => id === game);
  return kind?.isForTeams ? kind.name : namesOf(players);
}

function detailOf({ kinds }: Listing, game: Summary): string {
  const { players, turn } = game;
  const line = progressLine(kinds, game);
  const mover = players.length > 1 && turn !== undefined ? players[turn] : undefined;
  return mover ? t('{line} · {name}’s turn', { line, name: isolated(mover.name) }) : line;
}

interface LeadProps {
  art: ComponentChildren;
  title: string;
  detail: string | undefined;
  lineUp?: LineUp | undefined;
  /** The buttons. */
  children: ComponentChildren;
}

/** The card on the stage, with the one tap that leads to play. */
function Lead({ art, title, detail, lineUp, children }: LeadProps): JSX.Element {
  return (
    <div class="card menu-lead">
      <div class="menu-preview" aria-hidden="true">
        {art}
      </div>
      <div class="menu-lead-text">
        <h2>{title}</h2>
        {detail && <small>{detail}</small>}
        {lineUp && <WhoPlays lineUp={lineUp} />}
      </div>
      <div class="buttons">{children}</div>
    </div>
  );
}

/** Links to the unfinished games of other line-ups. */
function OtherGames({ game, games }: { game: Listing; games: readonly Summary[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="stack menu-others">
      <h2>{t('Other unfinished games')}</h2>
      {games.map((other) => (
        <a key={other.id} class="card key list-link" href={`#${playPath(other.game, other.id)}`}>
          <b>{titleOf(game, other)}</b>
          <span class="chip">{progressLine(game.kinds, other)}</span>
        </a>
      ))}
    </section>
  );
}

export interface Start {
  title: string;
  detail?: string;
  lineUp?: LineUp;
  onClick: () => void;
}

interface Props {
  /** A small picture of a game to resume, in place of the game's art. */
  preview?: (game: Summary) => ComponentChildren;
  /** What Start does when there is nothing to resume, and a few words on what that will be. The menu waits until it is known. */
  start?: Start;
  ways?: readonly WayProps[];
  /** What is not play, such as statistics: small, under the ways. */
  extras?: readonly Omit<WayProps, 'detail'>[];
  children?: ComponentChildren;
}

/** A game's title screen: one tap to play, and its ways to play. */
export function Menu({ preview, start, ways = [], extras = [], children }: Props): JSX.Element | null {
  const game = useContext(CurrentGame);
  const unfinished = useUnfinished(game ? resumableKinds(game).map(({ id }) => id) : []);
  const people = usePeople();
  if (!game || !unfinished || !people || !start) return null;
  const latest = unfinished.find(({ players }) => !areAllDeleted(people, players));
  const others = unfinished.filter((other) => other !== latest);

  const art = (
    <span class="menu-art">
      <game.Art />
    </span>
  );
  const lead = latest ? (
    <Lead art={preview?.(latest) ?? art} title={titleOf(game, latest)} detail={detailOf(game, latest)}>
      <button type="button" class="button primary" onClick={() => go(playPath(latest.game, latest.id))}>
        {t('Resume')}
      </button>
      <button type="button" class="button" onClick={() => go(`/${game.id}/new`)}>
        {t('New game')}
      </button>
    </Lead>
  ) : (
    <Lead art={art} title={start.title} detail={start.detail} lineUp={start.lineUp}>
      <button type="button" class="button primary" onClick={start.onClick}>
        {t('Start')}
      </button>
    </Lead>
  );
  return (
    <Screen title={game.name} parent="/" layout="split" class="menu" stage={lead}>
      <h2 class="unseen">{t('Ways to play')}</h2>
      {ways.map((way) => (
        <Way key={way.name} {...way} />
      ))}
      {children}
      <OtherGames game={game} games={others} />
      <div class="menu-extras">
        {extras.map(({ picture, name, badge, to }) => (
          <button key={name} type="button" class="button quiet" onClick={() => follow(to)}>
            <Picture of={picture} />
            <span>
              {name} {badge}
            </span>
          </button>
        ))}
      </div>
    </Screen>
  );
}
