import car from 'picture:inline/automobile';
import chart from 'picture:inline/bar-chart';
import biceps from 'picture:inline/flexed-biceps';
import memo from 'picture:inline/memo';
import microphone from 'picture:inline/microphone';
import popper from 'picture:inline/party-popper';
import rocket from 'picture:inline/rocket';
import teddy from 'picture:inline/teddy-bear';
import type { JSX } from 'preact';
import { Menu } from '../../../../play/Menu.tsx';
import { LINE_UP_KEYS, mustAskWho, shownSeats } from '../../../../players/last-line-up.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { unseen } from '../../../../ui/tags.tsx';
import { useToday } from '../../../../ui/today.ts';
import { rich, t } from '../../../../words/message.ts';
import { totalDue, useWorkloads } from '../../practice/store/practice.ts';
import type { Level } from '../../questions/levels.ts';
import { LINE_UPS } from '../../round/store/line-ups.ts';
import { startUsualRound } from '../../round/ui/start.ts';
import { LEVEL_KEYS, loadUsualLevels } from '../../store/levels.ts';
import { useSpeechUnlocked } from '../../ui/speech.ts';
import { levelName } from '../../words/names.ts';

/** The level of whoever Start will seat, or `unknown` if Start has to ask who that is. */
async function usualLevel(): Promise<Level | 'unknown' | undefined> {
  const lineUp = LINE_UPS.alone;
  const [mustAsk, seats, levelOf] = await Promise.all([mustAskWho(lineUp), shownSeats(lineUp), loadUsualLevels()]);
  return mustAsk ? 'unknown' : seats.map(levelOf)[0];
}

function startCard(level: Level | 'unknown') {
  if (level === 'unknown') return { title: t('Who is playing?') };
  const detail = level === 'kids' ? t('Collect five stars.') : t('Get ten right before five wrong.');
  return { title: levelName(level), detail, lineUp: LINE_UPS.alone };
}

export function ZopMenu(): JSX.Element {
  const level = useStored([...LINE_UP_KEYS, ...LEVEL_KEYS], usualLevel);
  const due = totalDue(useWorkloads(useToday()) ?? []);
  useSpeechUnlocked(level === 'kids' || level === 'unknown');

  const dueChip = due > 0 && <span class="chip">{rich('{due}<unseen> due</unseen>', { due, unseen })}</span>;
  return (
    <Menu
      start={level && { ...startCard(level), onClick: startUsualRound }}
      ways={[
        { picture: rocket, name: t('On your own'), detail: t('Choose a level and a category'), to: '/zop/new' },
        { picture: popper, name: t('Party'), detail: t('Pass it round. Each has a level'), to: '/zop/party' },
        { picture: teddy, name: t('Kids'), detail: t('Pictures, read aloud. Ages 4 to 7'), to: '/zop/kids' },
        { picture: car, name: t('Read out'), detail: t('One reads, and all answer'), to: '/zop/aloud' },
        { picture: microphone, name: t('Quiz night'), detail: t('Host teams, on a big screen'), to: '/zop/host' },
      ]}
      extras={[
        { picture: biceps, name: t('Practice'), badge: dueChip, to: '/zop/practice' },
        { picture: chart, name: t('Progress'), to: '/zop/progress' },
        { picture: memo, name: t('Your questions'), to: '/zop/packs' },
      ]}
    />
  );
}
