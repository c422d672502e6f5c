import cup from 'picture:hot-beverage';
import popper from 'picture:party-popper';
import pencil from 'picture:pencil';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { wordChange } from '../../../../play/ending-figures.tsx';
import { onPodium, Podium } from '../../../../play/Podium.tsx';
import { Confetti } from '../../../../ui/Confetti.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { ordinal } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { PhotoView } from '../../media/ui/MediaView.tsx';
import { languageOfQuestion } from '../../questions/question.ts';
import { CategoryPicture } from '../../ui/CategoryPicture.tsx';
import { QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { hardest } from '../core/hardest.ts';
import { isStruck, type Night, questionAt, roundAt, stepOf } from '../core/night.ts';
import { worthOf } from '../core/scores.ts';
import { leaderboard, rowsShown, standings } from '../core/standings.ts';
import { secondsAllowed } from '../core/stepping.ts';
import { roomScoreText, roundName, verdictOf } from '../words/commentary.ts';
import { numberText, pointsText } from '../words/numbers.ts';
import { Asked } from './Asked.tsx';
import { useFit } from './big-screen.ts';
import { Countdown } from './Countdown.tsx';
import { lookOf, type SlideProps as Props, TeamFace } from './parts.tsx';
import { Tie } from './Tie.tsx';
import { TeamStrip, Tile, Tiles } from './Tiles.tsx';
import { Title } from './Title.tsx';
import { Totals } from './Totals.tsx';
import './slide.css';

function RoundTitle({ night, round }: { night: Night; round: number }): JSX.Element {
  const { name, category = name, questions, paper } = roundAt(night, round);
  return (
    <Title
      picture={paper ? <Picture of={pencil} /> : <CategoryPicture category={category} />}
      text={roundName(roundAt(night, round), round)}
    >
      <p>
        {paper
          ? t('On paper')
          : t('{count, plural, one {# question} other {# questions}}', { count: questions.length })}{' '}
        · {pointsText(worthOf(night, round))}
      </p>
    </Title>
  );
}

function Interval({ night }: Props): JSX.Element {
  return (
    <>
      <Title picture={<Picture of={cup} />} text={t('Interval')} />
      {night.clock && <Countdown clock={night.clock} seconds={secondsAllowed(night)} />}
    </>
  );
}

function Hardest({ night }: Props): JSX.Element {
  return (
    <>
      <Title text={t('What the room found hardest')} />
      <ol class="host-hardest">
        {hardest(night).map((score, index) => {
          const question = questionAt(night, score.spot);
          const { text, media, picture, options, answer } = question;
          const lang = languageOfQuestion(question);
          return (
            <li key={index}>
              {media?.kind === 'picture' && <PhotoView key={media.hash} photo={media} />}
              {picture && <QuestionPicture picture={picture} lang={lang} />}
              <span class="grow" lang={lang}>
                <bdi>{text}</bdi> <b dir="auto">{options[answer]}</b>
              </span>
              <span class="host-down">{roomScoreText(score)}</span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** A longer table takes two columns, and then one more for each ten. */
const ROWS_IN_ONE_COLUMN = 8;
const MOST_ROWS = 10;

function Leaderboard({ night, round }: { night: Night; round: number }): JSX.Element {
  const rows = rowsShown(night, leaderboard(night, round));
  const best = Math.max(1, ...rows.map(({ total }) => total));
  const columns = rows.length > ROWS_IN_ONE_COLUMN ? Math.max(2, Math.ceil(rows.length / MOST_ROWS)) : 1;
  return (
    <ol
      class="host-leaderboard"
      aria-label={t('Leaderboard')}
      data-columns={columns}
      style={{ '--rows': Math.ceil(rows.length / columns) }}
    >
      {rows.map(({ team, place, total, moved }) => (
        <li key={team.id} data-place={place} style={{ '--moved': moved, '--share': Math.max(0, total / best) }}>
          <b>{place}</b>
          <TeamFace team={team} />
          <bdi class="grow">{team.name}</bdi>
          {moved !== 0 && (
            <span class={moved > 0 ? 'host-up' : 'host-down'} role="img" aria-label={wordChange(moved)}>
              {moved > 0 ? '▲' : '▼'}
              {Math.abs(moved)}
            </span>
          )}
          <b>{numberText(total)}</b>
        </li>
      ))}
    </ol>
  );
}

function Result({ night }: { night: Night }): JSX.Element {
  const table = rowsShown(night, standings(night));
  const others = table.slice(onPodium(table).length);
  return (
    <>
      <Title text={verdictOf(night)} />
      <Podium
        finishers={table.map(({ team, place, total }) => ({
          seat: { name: team.name },
          look: lookOf(team),
          place,
          score: numberText(total),
        }))}
      />
      {others.length > 0 && (
        <Tiles count={others.length}>
          {others.map(({ team, place, total }) => (
            <Tile key={team.id} team={team} figure={numberText(total)} note={ordinal(place)} isLit={place === 1} />
          ))}
        </Tiles>
      )}
    </>
  );
}

function Content(props: Props): JSX.Element {
  const { night, controls } = props;
  const step = stepOf(night);
  switch (step.kind) {
    case 'welcome':
      return (
        <>
          <Title picture={<Picture of={popper} />} text={night.setup.title || t('Welcome!')}>
            {controls && <div class="host-offers">{controls.preparations}</div>}
          </Title>
          <Tiles count={night.teams.length} isLarge>
            {night.teams.map((team) => (
              <Tile key={team.id} team={team} />
            ))}
          </Tiles>
        </>
      );
    case 'round':
      return <RoundTitle night={night} round={step.round} />;
    case 'question':
    case 'answer':
      return (
        <>
          {isStruck(night, step) ? (
            <Title text={t('Question {number} is struck out', { number: step.number + 1 })}>
              <p>{t('It counts for nobody.')}</p>
            </Title>
          ) : (
            <Asked {...props} spot={step} isRevealed={step.kind === 'answer'} />
          )}
          <TeamStrip night={night} onTick={controls?.onTick} />
        </>
      );
    case 'pens-down':
      return (
        <Title picture={<Picture of={pencil} />} text={t('Pens down!')}>
          <p>{t('Swap sheets. The answers are next.')}</p>
        </Title>
      );
    case 'totals':
      return <Totals key={step.round} night={night} controls={controls} round={step.round} />;
    case 'scores':
      return <Leaderboard night={night} round={step.round} />;
    case 'tie':
      return <Tie night={night} controls={controls} />;
    case 'podium':
      return <Result night={night} />;
    case 'interval':
      return <Interval night={night} />;
    case 'hardest':
      return <Hardest night={night} />;
  }
}

/** What the room sees at this step, as large as will fit. */
export function Slide(props: Props): JSX.Element {
  const { kind } = stepOf(props.night);
  const slide = useFit();
  useLayoutEffect(() => {
    // On a phone a slide may scroll, and the next must be read from its top.
    if (slide.current) slide.current.scrollTop = 0;
  }, [props.night.at]);
  return (
    <>
      <section ref={slide} class="host-slide" aria-label={t('Slide')} data-step={kind}>
        <Content {...props} />
      </section>
      <Confetti isWon={kind === 'podium'} />
    </>
  );
}
