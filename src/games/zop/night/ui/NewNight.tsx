import microphone from 'picture:microphone';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../../../../engine/result.ts';
import { playPath } from '../../../../play/listing.ts';
import { useUnfinished } from '../../../../play/Menu.tsx';
import { itemKey } from '../../../../storage/keys.ts';
import { useStored } from '../../../../storage/use-stored.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useOneAtATime } from '../../../../ui/double-tap.ts';
import { Choices, Field, Select, Switch } from '../../../../ui/fields.tsx';
import { Problem, useProblem } from '../../../../ui/Problem.tsx';
import { replace } from '../../../../ui/route.ts';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { Way } from '../../../../ui/Way.tsx';
import { dateAndTime } from '../../../../words/dates.ts';
import { t } from '../../../../words/message.ts';
import { questionsFrom, roundNameFor } from '../../media/attach.ts';
import { FileDrop, useIntake } from '../../media/ui/Intake.tsx';
import { LONGEST_NAME } from '../../packs/pack.ts';
import { packs as storedPacks } from '../../packs/store/packs.ts';
import { NOT_LOADED } from '../../questions/bank.ts';
import { questionsIn } from '../core/night.ts';
import { FEWEST_TEAMS, MOST_TEAMS } from '../core/teams.ts';
import { quizNight } from '../definition.ts';
import { isAsking, type Packs, packIdsIn, slotId, themesIn } from '../order.ts';
import { deal, loadPacks } from '../store/plan.ts';
import { NAME } from '../words/commentary.ts';
import { addPackToDraft, copyNightToDraft } from './arrive.ts';
import { askForNames } from './ClassList.tsx';
import { type Drafting, startNight, useDraft, withTeamCount } from './draft.ts';
import { CountdownField, DisplayFields } from './fields.tsx';
import { Preview } from './Preview.tsx';
import { HELP, numberOptions, SET_UP_PATH } from './parts.tsx';
import { RunningOrder } from './RunningOrder.tsx';
import { TeamList } from './Teams.tsx';
import { unlockAnswers } from './unlock-answers.ts';

const ROUND_LENGTHS = [3, 5, 8, 10, 15, 20];
const TEAM_COUNTS = Array.from({ length: MOST_TEAMS - FEWEST_TEAMS + 1 }, (_, index) => FEWEST_TEAMS + index);
const NO_PACKS: Packs = new Map();

const PACES = [
  { value: 'question', label: t('After each question'), detail: t('Tick who scored') },
  { value: 'round', label: t('After each round'), detail: t('Type each total') },
] as const;

function TeamFields({ draft: { teams }, change }: Drafting): JSX.Element {
  const resize = (count: number) => change({ teams: withTeamCount(teams, count) });
  const paste = async () => {
    const pasted = await askForNames();
    if (pasted) change({ teams: pasted });
  };
  return (
    <section class="card stack">
      <div class="host-source">
        <Select
          label={t('Number of teams')}
          options={numberOptions(TEAM_COUNTS)}
          value={teams.length}
          onChange={resize}
        />
        <Button label={t('Paste a list')} onClick={paste} />
      </div>
      <TeamList
        teams={teams.map((team, id) => ({ ...team, id }))}
        onChange={({ id, ...team }) => change({ teams: teams.with(id, team) })}
        onRemove={({ id }) => change({ teams: teams.toSpliced(id, 1) })}
        onAdd={() => resize(teams.length + 1)}
      />
    </section>
  );
}

function NightFields({ draft, change }: Drafting): JSX.Element {
  return (
    <section class="card stack">
      <Choices legend={t('Answers')} choices={PACES} value={draft.pace} onChange={(pace) => change({ pace })} />
      <CountdownField value={draft.seconds} onChange={(seconds) => change({ seconds })} />
      <DisplayFields display={draft} onChange={change} />
      {themesIn(draft.order).length > 0 && (
        <fieldset class="stack">
          <legend>{t('Rounds from Zop')}</legend>
          <Select
            label={t('Questions in a round')}
            options={numberOptions(ROUND_LENGTHS)}
            value={draft.each}
            onChange={(each) => change({ each })}
          />
          <Switch
            label={t('Picture questions')}
            isOn={draft.hasPictures}
            onChange={(hasPictures) => change({ hasPictures })}
          />
        </fieldset>
      )}
    </section>
  );
}

function Form({ drafting }: { drafting: Drafting }): JSX.Element {
  const { draft, latest, change } = drafting;
  const [problem, setProblem] = useProblem();
  const [previewPacks, setPreviewPacks] = useState<Packs>();
  const [openId, setOpenId] = useState<string>();
  const { run } = useOneAtATime();
  useLayoutEffect(() => setProblem(''), [draft]);
  const packIds = packIdsIn(draft.order);
  const packKeys = packIds.map((id) => itemKey(storedPacks.name, id));
  const packs = useStored(packKeys, () => loadPacks(packIds).catch(() => NO_PACKS));

  const intake = useIntake(async (named, files) => {
    const id = slotId(Math.random);
    const questions = questionsFrom(named, () => slotId(Math.random));
    await drafting.addWithFiles({ id, from: 'own', name: roundNameFor(named), questions }, files);
    setOpenId(id);
    return ok(undefined);
  });
  const preview = async (): Promise<Result<unknown>> => {
    const dealt = await deal(latest());
    if (!dealt.ok) return dealt;
    const { order, spareTieBreaks } = dealt.value.draft;
    if (!(await unlockAnswers(questionsIn(order.filter(isAsking))))) return ok(undefined);
    change({ order, spareTieBreaks });
    setPreviewPacks(dealt.value.packs);
    return ok(undefined);
  };
  /** Waits for any files that are still being added, since they belong to this night. */
  const afterFiles = (work: () => Promise<Result<unknown>>) =>
    run(async () => {
      const done = (await intake.finished()) ? await work() : refuse(t('A file was not added. See why, above.'));
      if (!done.ok) setProblem(done.reason);
    });

  return (
    <>
      <div class="host-columns">
        <section class="stack">
          <Field
            label={t('Title of the night')}
            kind="prose"
            placeholder={NAME}
            maxLength={LONGEST_NAME}
            value={draft.title}
            onInput={(title) => change({ title })}
          />
          <RunningOrder drafting={drafting} packs={packs} openId={openId} onOpen={setOpenId} />
          <FileDrop intake={intake} />
        </section>
        <TeamFields {...drafting} />
        <NightFields {...drafting} />
      </div>
      <div class="sticky-bar stack">
        <Problem>{problem}</Problem>
        <div class="buttons">
          <Button label={t('Look through')} onClick={() => afterFiles(preview)} />
          <Button class="primary" label={t('Start')} onClick={() => afterFiles(() => startNight(drafting))} />
        </div>
      </div>
      {previewPacks && <Preview drafting={drafting} packs={previewPacks} onClose={() => setPreviewPacks(undefined)} />}
    </>
  );
}

interface Props {
  /** The id of a pack to bring into the running order. */
  packId?: string;
  /** The id of a night to run again. */
  nightId?: string;
}

/** Setting a night up. Everything has a default, so Start alone will do. */
export function NewNight({ packId, nightId }: Props): JSX.Element | null {
  const drafting = useDraft();
  const unfinished = useUnfinished([quizNight.id]);
  useLayoutEffect(() => {
    const id = packId ?? nightId;
    if (!drafting || !id) return;
    const loading = packId ? addPackToDraft(id, drafting) : copyNightToDraft(id, drafting);
    let isMounted = true;
    // The address loses the id, or a reload would bring it in again.
    loading.catch(() => say(NOT_LOADED.reason)).then(() => isMounted && replace(SET_UP_PATH));
    return () => {
      isMounted = false;
    };
  }, [drafting !== undefined, packId, nightId]);
  if (!drafting || !unfinished) return null;

  return (
    <Screen title={NAME} parent="/zop" help={HELP} class="host-new">
      {unfinished.map(({ id, progress, players, at }, index) => (
        <Way
          key={id}
          picture={microphone}
          name={index === 0 ? t('Resume') : t('Resume night {number}', { number: index + 1 })}
          detail={[
            quizNight.wordProgress(progress),
            t('{count, plural, one {# team} other {# teams}}', { count: players.length }),
            dateAndTime(at),
          ].join(' · ')}
          to={playPath(quizNight.id, id)}
        />
      ))}
      {!packId && !nightId && <Form drafting={drafting} />}
    </Screen>
  );
}
