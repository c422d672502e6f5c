import type { JSX } from 'preact';
import { type Seat, seatKey } from '../../../../engine/seat.ts';
import { BandedCard } from '../../../../play/BandedCard.tsx';
import { finishedGames } from '../../../../players/history.ts';
import { PEOPLE_KEYS } from '../../../../players/people.ts';
import { itemKey, summaryKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { sentences } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { LEVEL_NUMBERS, type NumberedLevel } from '../../questions/levels.ts';
import { isPerfect, type LevelRecord, levelRecord, starsCollected } from '../../round/core/ranking.ts';
import { zop } from '../../round/definition.ts';
import { CategoryPicture } from '../../ui/CategoryPicture.tsx';
import { categoryName, difficultiesIn } from '../../words/names.ts';
import { type Strength, strengths } from '../core/memory.ts';
import { recall } from '../store/memories.ts';
import { memories } from '../store/progress.ts';

async function loadProgress(seat: Seat) {
  const [known, games] = await Promise.all([recall(seat).catch(() => []), finishedGames(zop.id)]);
  return {
    levels: LEVEL_NUMBERS.map((level) => ({ level, ...levelRecord(games, seatKey(seat), level) })),
    stars: starsCollected(games, seatKey(seat)),
    strengths: strengths(
      known.map((memory) => ({ ...memory, category: memory.category && categoryName(memory.category) })),
    ),
  };
}

function LevelLine({ level, played, cleared, perfect, best }: LevelRecord & { level: NumberedLevel }): JSX.Element {
  return (
    <li class="row">
      <span class="grow zop-lines">
        <span>
          <b>{t('Level {level}', { level })}</b> <small>{difficultiesIn(level)}</small>
        </span>
        <small>
          {best
            ? sentences(
                t('Won {cleared} of {played}.', { cleared, played }),
                isPerfect(best)
                  ? t('Best: perfect.')
                  : t('Best: {right} right, {wrong} wrong.', { right: best.right, wrong: best.wrong }),
              )
            : t('Not played yet.')}
        </small>
      </span>
      {cleared > 0 && (
        <span class="chip">
          {perfect > 0
            ? t('★ {perfect, plural, one {# perfect run} other {# perfect runs}}', { perfect })
            : t('✓ Cleared')}
        </span>
      )}
    </li>
  );
}

function StrengthLine({ category, right, asked }: Strength): JSX.Element {
  return (
    <li class="zop-strength">
      <span>
        <CategoryPicture category={category} /> {category}
      </span>
      <span class="zop-bar">
        <i style={{ width: `${(100 * right) / asked}%` }} />
      </span>
      <small>{t('{right} of {asked}', { right, asked })}</small>
    </li>
  );
}

/** Zop's part of a person's page: their levels, stars and strongest categories. */
export function Progress({ seat }: { seat: Seat }): JSX.Element | null {
  const own = useStored([itemKey(memories.name), summaryKey('finished', zop.id), ...PEOPLE_KEYS], () =>
    loadProgress(seat),
  );
  if (!own) return null;
  const isOnlyKids = own.stars > 0 && own.levels.every(({ played }) => played === 0);
  return (
    <div class="zop-progress">
      <BandedCard title={t('Levels')}>
        <ul class="zop-list" aria-label={t('Levels')}>
          {own.stars > 0 && (
            <li class="row">
              <b class="grow">{t('Kids')}</b>
              <span class="chip gold">
                ★ {t('{stars, plural, one {# star} other {# stars}}', { stars: own.stars })}
              </span>
            </li>
          )}
          {!isOnlyKids && own.levels.map((record) => <LevelLine key={record.level} {...record} />)}
        </ul>
      </BandedCard>
      {own.strengths.length > 0 && (
        <BandedCard title={t('Strengths')}>
          <ol class="zop-list" aria-label={t('Strengths')}>
            {own.strengths.map((strength) => (
              <StrengthLine key={strength.category} {...strength} />
            ))}
          </ol>
        </BandedCard>
      )}
    </div>
  );
}
