import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Menu } from '../../play/Menu.tsx';
import { Resumed } from '../../play/Resumed.tsx';
import { playPath } from '../../play/start.ts';
import { useUnfinished } from '../../play/Unfinished.tsx';
import { LineUpForm } from '../../players/ui/LineUpForm.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { go } from '../../ui/route.ts';
import { Screen } from '../../ui/Screen.tsx';
import { zop } from '../core/definition.ts';
import { INSTRUCTIONS, LEVEL_GUIDE, RULES } from '../core/guide.ts';
import { difficultyName } from '../core/question.ts';
import { LEVELS, type Level } from '../core/round.ts';
import { zopListing } from '../listing.ts';
import { Round, startRound } from './Round.tsx';
import './zop.css';

function ZopMenu(): JSX.Element | null {
  const unfinished = useUnfinished(zop.id);
  if (!unfinished) return null;
  const [latest] = unfinished;
  return (
    <Menu game={zopListing} unfinished={unfinished}>
      {latest && (
        <button type="button" class="button primary" onClick={() => go(playPath(zop.id, latest.id))}>
          Resume
        </button>
      )}
      <button type="button" class={latest ? 'button' : 'button primary'} onClick={() => go('/zop/new')}>
        New game
      </button>
      <button type="button" class="button" onClick={() => go('/zop/rules')}>
        Rules and instructions
      </button>
      <button type="button" class="button" onClick={() => go('/zop/difficulties')}>
        Difficulties
      </button>
    </Menu>
  );
}

function NewRound(): JSX.Element {
  const [level, setLevel] = useState<Level>(1);
  const choices = ([1, 2, 3] as const).map((value) => ({
    value,
    label: `Level ${value}`,
    detail: LEVELS[value].map(difficultyName).join(' and '),
  }));
  return (
    <Screen title="New game" parent="/zop">
      <LineUpForm id={zop.id} least={1} most={1} action="Start" onSubmit={(players) => startRound(players, level)}>
        <Choices legend="Level" choices={choices} value={level} onChange={setLevel} />
      </LineUpForm>
    </Screen>
  );
}

function Guide({ title, lines }: { title: string; lines: readonly string[] }): JSX.Element {
  return (
    <Screen title={title} parent="/zop">
      {lines.map((line) => (
        <p key={line} class="card">
          {line}
        </p>
      ))}
    </Screen>
  );
}

export function Zop({ path: [page, id] }: { path: readonly string[] }): JSX.Element {
  if (page === 'play' && id)
    return (
      <Resumed key={id} definition={zop} id={id}>
        {(session) => <Round session={session} />}
      </Resumed>
    );
  if (page === 'rules') return <Guide title="Rules and instructions" lines={[...RULES, ...INSTRUCTIONS]} />;
  if (page === 'difficulties') return <Guide title="Difficulties" lines={LEVEL_GUIDE} />;
  return page === 'new' ? <NewRound /> : <ZopMenu />;
}
