import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../engine/names.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { Ending } from '../../../../play/Ending.tsx';
import { Resumed } from '../../../../play/Resumed.tsx';
import { startGame } from '../../../../play/start.ts';
import { readmit } from '../../../../players/ui/admit.ts';
import { LineUpForm } from '../../../../players/ui/LineUpForm.tsx';
import { useSeats } from '../../../../players/ui/use-people.ts';
import { Choices } from '../../../../ui/fields.tsx';
import { Screen } from '../../../../ui/Screen.tsx';
import { say } from '../../../../ui/toast.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { NOT_LOADED } from '../../questions/bank.ts';
import { LEVEL_NUMBERS, type NumberedLevel } from '../../questions/levels.ts';
import { difficultiesIn, levelName } from '../../words/names.ts';
import { questionToRead } from '../core/rules.ts';
import { readOut } from '../definition.ts';
import { dealReadOut, LISTENERS } from '../store/dealing.ts';
import { Reading, type ReadOutSession } from './Reading.tsx';

const LEVEL_CHOICES = LEVEL_NUMBERS.map((value) => ({ value, label: levelName(value), detail: difficultiesIn(value) }));

async function startReading(players: readonly Seat[], level: NumberedLevel): Promise<void> {
  const setup = await dealReadOut(players, level).catch(() => NOT_LOADED);
  if (setup.ok) await startGame(readOut, players, setup.value);
  else say(setup.reason);
}

function NewReading(): JSX.Element {
  const [level, setLevel] = useState<NumberedLevel>(1);
  return (
    <Screen title={readOut.name} parent="/zop" help="read-out" class="line-up-beside">
      <p>{t('One person holds the phone, reads, and ticks who got it. Never the driver.')}</p>
      <LineUpForm lineUp={LISTENERS} action={t('Start')} onSubmit={(players) => startReading(players, level)}>
        <Choices legend={t('Level')} choices={LEVEL_CHOICES} value={level} onChange={setLevel} />
      </LineUpForm>
    </Screen>
  );
}

function Result({ session }: { session: ReadOutSession }): JSX.Element {
  const { state, saved, outcome, results } = session.match.value;
  const players = useSeats(state.players);
  const finishers = players.map((seat, index) => ({ seat, place: 1, ...outcome?.seats[index] }));
  const winners = finishers.filter(({ place }) => place === 1).map(({ seat }) => isolated(seat.name));
  const again = async () => {
    const seats = await readmit(players);
    if (seats) await startReading(seats, state.setup.level);
  };
  return (
    <Ending
      title={readOut.name}
      parent="/zop"
      help="read-out"
      game={saved}
      endedAt={results.at(-1)?.at}
      finishers={finishers}
      result={
        players.length > 1
          ? t('{count, plural, one {{names} wins!} other {{names} share the win!}}', {
              count: winners.length,
              names: listed(winners),
            })
          : t('{score} out of {count}', { score: finishers[0]?.score ?? 0, count: state.ticks.length })
      }
      next={{ label: t('Play again'), onClick: again }}
      others={[{ label: t('Take back'), onClick: () => session.play({ type: 'undo', steps: 1 }) }]}
    />
  );
}

function Played({ session }: { session: ReadOutSession }): JSX.Element {
  const { state } = session.match.value;
  const question = questionToRead(state);
  return question ? (
    <Reading key={state.ticks.length} session={session} question={question} />
  ) : (
    <Result session={session} />
  );
}

export function ReadOut({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  if (page !== 'play' || !id) return <NewReading />;
  return (
    <Resumed key={id} definition={readOut} id={id}>
      {(session) => <Played session={session} />}
    </Resumed>
  );
}
