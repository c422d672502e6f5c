import type { ComponentChildren, JSX } from 'preact';
import type { Result } from '../../../engine/result.ts';
import type { Seat } from '../../../engine/seat.ts';
import { Face } from '../../../players/ui/Face.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useOneAtATime } from '../../../ui/double-tap.ts';
import { useFocus } from '../../../ui/keyboard.ts';
import { Picture } from '../../../ui/Picture.tsx';
import { Problem, useProblem } from '../../../ui/Problem.tsx';
import { replace, route } from '../../../ui/route.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { attempt } from '../../../ui/toast.ts';
import { sentences } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import './links.css';

/** The section of the manual. */
export const LINKS_HELP = 'a-friend-elsewhere';

interface Action {
  readonly label: string;
  /** Gives the path to go on to, or nothing to stay here. */
  run(): Promise<Result<string | undefined>>;
}

interface Props {
  from?: Seat | undefined;
  picture: string;
  /** A sentence above the large words. */
  lead?: string | undefined;
  headline: string;
  detail?: string | undefined;
  action: Action;
  otherAction?: Action | undefined;
  children?: ComponentChildren;
}

/** What a link opens on: who sent it, what it is, and a button to go on. */
export function Invitation({
  from,
  picture,
  lead,
  headline,
  detail,
  action,
  otherAction,
  children,
}: Props): JSX.Element {
  const [problem, setProblem] = useProblem();
  const heading = useFocus<HTMLHeadingElement>();
  const working = useOneAtATime();
  const perform = ({ run }: Action) =>
    working.run(async () => {
      const screen = route.peek();
      const done = await attempt(run);
      if (!done.ok) setProblem(done.reason);
      else if (done.value && route.peek() === screen) replace(done.value);
    });

  const stage = (
    <div class="link-stage">
      <div class="link-pictures">
        {from && <Face seat={from} />}
        <Picture of={picture} />
      </div>
      {lead && <p>{lead}</p>}
      <h2 ref={heading} tabIndex={-1} aria-description={sentences(lead, detail)}>
        {headline}
      </h2>
      {detail && <small>{detail}</small>}
    </div>
  );
  return (
    <Screen
      title={t('Rainy Day')}
      subject={headline}
      parent="/"
      help={LINKS_HELP}
      layout="split"
      class="link-opened"
      stage={stage}
    >
      {children}
      <Problem>{problem}</Problem>
      <Button class="primary" label={action.label} onClick={() => perform(action)} />
      {otherAction && <Button label={otherAction.label} onClick={() => perform(otherAction)} />}
    </Screen>
  );
}
