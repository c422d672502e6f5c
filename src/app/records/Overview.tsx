import type { JSX } from 'preact';
import type { Definition } from '../../engine/rules.ts';
import type { Summary } from '../../engine/summary.ts';
import { gameOf, type Listing } from '../../play/listing.ts';
import { usePainted } from '../../ui/deferred.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { t } from '../../words/message.ts';
import { Downloads } from './Downloads.tsx';
import { GameFilter } from './GameFilter.tsx';
import { History } from './History.tsx';
import { NothingYet } from './NothingYet.tsx';
import { People } from './People.tsx';
import { Tallies } from './Tallies.tsx';
import { type RankedGame, TopFive } from './TopFive.tsx';
import { householdVerdict, talliesByPerson } from './tally.ts';

interface Props {
  /** The one game to show, if not all. */
  only: Listing | undefined;
  games: readonly Summary[];
  /** Whether a game's seats are people, and so whether it counts for anyone. */
  isPersonal: (game: Summary) => boolean;
  definitions: readonly Definition[];
  rankings: readonly RankedGame[];
}

/** The whole household's records: its people, then its tallies, rankings and games. */
export function Overview({ only, games: all, isPersonal, definitions, rankings }: Props): JSX.Element {
  const games = only ? all.filter(({ game }) => gameOf(game) === only.id) : all;
  const personal = games.filter(isPersonal);
  // The rankings are the slowest part of a long history, and lie below the fold, so the rest is painted first.
  const isPainted = usePainted();
  const filter = all.length > 0 && <GameFilter path="/records" only={only} />;
  return (
    <Screen title={t('Records')} parent="/" stage={filter} class="records">
      {games.length === 0 && <NothingYet only={only} />}
      {personal.length > 0 && <People tallies={talliesByPerson(personal)} />}
      <div class="records-columns">
        {personal.length > 0 && (
          <div class="stack">
            <Tallies games={personal} verdictOf={householdVerdict}>
              <small>{t('A game is won if any of you won it, and lost if you all lost.')}</small>
            </Tallies>
            {rankings
              .filter(({ game }) => isPainted && (!only || game === only))
              .map((ranked) => (
                <TopFive key={ranked.kind} {...ranked} games={personal} isAskedFor={only !== undefined} />
              ))}
          </div>
        )}
        <div class="stack">
          <Downloads games={games} definitions={definitions} />
          {games.length > 0 && <History key={only?.id} games={games} definitions={definitions} />}
        </div>
      </div>
    </Screen>
  );
}
