import type { JSX } from 'preact';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { t } from '../../../../words/message.ts';
import { ClipBar, PhotoView } from '../../media/ui/MediaView.tsx';
import type { Photo } from '../../questions/media.ts';
import { isOpen, languageOfQuestion, letterOf } from '../../questions/question.ts';
import { QuestionPicture } from '../../ui/QuestionPicture.tsx';
import { COVER, coveredTiles } from '../core/cover.ts';
import { handsAt, questionAt, type Spot } from '../core/night.ts';
import { Countdown } from './Countdown.tsx';
import { NumberField } from './NumberField.tsx';
import type { SlideProps } from './parts.tsx';

type Props = SlideProps & { spot: Spot; isRevealed: boolean };

function CoveredPhoto({ photo, covered }: { photo: Photo; covered: number }): JSX.Element {
  const tiles = coveredTiles(photo.hash, covered);
  return (
    <div class="host-photo">
      <PhotoView key={photo.hash} photo={photo}>
        {covered > 0 && (
          <span class="host-cover" style={{ '--columns': COVER.columns }}>
            {tiles.map((isCovered, index) => (
              <i key={index} data-covered={isCovered || undefined} />
            ))}
          </span>
        )}
      </PhotoView>
    </div>
  );
}

/** Hands are typed while the question is up, and become bars when its answer is. */
function Options({ night, controls, spot, isRevealed }: Props): JSX.Element {
  const [problem, setProblem] = useProblem();
  const question = questionAt(night, spot);
  const { options, optionPictures, answer } = question;
  const lang = languageOfQuestion(question);
  const { round, number } = spot;
  const hands = handsAt(night, spot);
  const most = Math.max(...hands);
  const hasBars = isRevealed && most > 0;
  const isCounting = controls && night.display.countsHands && !isRevealed;
  return (
    <>
      <ol class="host-options" aria-label={t('Options')} data-count={options.length}>
        {options.map((text, option) => (
          <li key={option} class={isRevealed ? (option === answer ? 'is-right' : 'is-wrong') : undefined}>
            <b>{letterOf(option)}</b>
            {optionPictures?.[option] && <QuestionPicture picture={optionPictures[option]} lang={lang} />}
            <span class="grow" dir="auto" lang={lang}>
              {text}
              {hasBars && <span class="host-hands-bar" style={{ '--share': Number(hands[option]) / most }} />}
            </span>
            {isRevealed && option === answer && (
              <span class="host-tick" role="img" aria-label={t('Right answer')}>
                ✓
              </span>
            )}
            {hasBars && (
              <span
                class="host-hands"
                role="img"
                aria-label={t('{count, plural, one {# hand} other {# hands}}', { count: Number(hands[option]) })}
              >
                {hands[option]}
              </span>
            )}
            {isCounting && (
              <NumberField
                key={`${round}/${number}`}
                night={night}
                play={controls.play}
                label={t('Hands for {letter}', { letter: letterOf(option) })}
                placeholder="0"
                value={hands[option] || undefined}
                move={(count) => ({ type: 'hands', round, number, option, count: count ?? 0 })}
                onProblem={setProblem}
              />
            )}
          </li>
        ))}
      </ol>
      {isCounting && <Problem>{problem}</Problem>}
    </>
  );
}

/** A question's slide. Nothing of the answer is on the page until it is revealed. */
export function Asked(props: Props): JSX.Element {
  const { night, controls, playback, spot, isRevealed } = props;
  const question = questionAt(night, spot);
  const { text, picture, media, options, answer, explanation } = question;
  const lang = languageOfQuestion(question);
  return (
    <>
      {night.clock && <Countdown clock={night.clock} seconds={night.seconds} />}
      <div class="host-question" data-media={media?.kind}>
        {picture && <QuestionPicture picture={picture} lang={lang} />}
        {media?.kind === 'clip' && (
          <span class="host-disc" aria-hidden="true">
            {spot.number + 1}
          </span>
        )}
        <h2 dir="auto" lang={lang}>
          {text}
        </h2>
        {media?.kind === 'picture' && <CoveredPhoto photo={media} covered={night.covered} />}
        {isRevealed && isOpen(question) && (
          <p class="host-answer" dir="auto" lang={lang}>
            {options[answer]}
          </p>
        )}
        {isRevealed && explanation && (
          <p class="host-explanation" dir="auto" lang={lang}>
            {explanation}
          </p>
        )}
      </div>
      {media?.kind === 'clip' && playback && (
        // New buttons for each step, so that the focus goes where that step wants it.
        <ClipBar key={night.at} clip={media} playback={playback} player={controls?.player} hasKeys />
      )}
      {!isOpen(question) && <Options {...props} />}
    </>
  );
}
