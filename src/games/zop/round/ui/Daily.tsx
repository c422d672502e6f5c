import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, isDay } from '../../../../engine/calendar.ts';
import { ok } from '../../../../engine/result.ts';
import { dayStamp } from '../../../../engine/timestamps.ts';
import { DailyDoor } from '../../../../play/DailyDoor.tsx';
import { up, wasOpenedFromHome } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { t } from '../../../../words/message.ts';
import { NOT_LOADED } from '../../questions/bank.ts';
import { loadChoices } from '../../store/choices.ts';
import { dealDaily } from '../daily-five.ts';
import { zopDaily } from '../definition.ts';
import { SavedRound } from './Round.tsx';

function whyNot(day: string): string {
  if (!isDay(day)) return t('That is not a date.');
  return day > dayStamp(Date.now()) ? t('That day has not come yet.') : '';
}

/** Opens the five questions of today or of a day gone by. */
function Opening({ day: asked, mustAsk }: { day: Day | undefined; mustAsk: boolean }): JSX.Element {
  const [day] = useState(asked ?? dayStamp(Date.now()));
  const problem = whyNot(day);
  const deal = () =>
    loadChoices()
      .then((choices) => dealDaily(day, choices))
      .then(ok, () => NOT_LOADED);
  if (!problem)
    return (
      <DailyDoor
        definition={zopDaily}
        day={day}
        deal={deal}
        parent={wasOpenedFromHome() ? '/' : '/zop'}
        mustAsk={mustAsk}
      />
    );
  return (
    <Screen title={zopDaily.name} parent="/zop">
      <p class="empty" role="alert">
        {problem}
      </p>
      <button type="button" class="button primary" onClick={() => up('/zop')}>
        {t('Back to the menu')}
      </button>
    </Screen>
  );
}

export const Daily = ({ path: [page, id] }: { path: readonly string[] }): JSX.Element =>
  page === 'play' && id ? (
    <SavedRound definition={zopDaily} id={id} />
  ) : (
    <Opening key={page} day={page} mustAsk={id === 'who'} />
  );
