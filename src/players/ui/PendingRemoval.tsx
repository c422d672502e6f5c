import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announced } from '../../ui/attempt.ts';
import { cancelRemoval, finishRemoval } from '../administrator.ts';
import { keepFocus } from './keep-focus.ts';
import './players.css';

const cancel = () => announced(cancelRemoval, 'The administrator stays.').then(keepFocus);

export function PendingRemoval({ dueAt }: { dueAt: number }): JSX.Element | null {
  useEffect(() => {
    const timer = setTimeout(() => finishRemoval().catch(() => undefined), dueAt - Date.now());
    return () => clearTimeout(timer);
  }, [dueAt]);
  if (dueAt <= Date.now()) return null;

  const due = new Date(dueAt);
  const day = due.toLocaleDateString('en-GB', { weekday: 'long' });
  const time = due.toLocaleTimeString('en-GB', { timeStyle: 'short' });
  return (
    <div class="card players-removal" role="status">
      <p>
        <b>
          The administrator will be removed on {day} at {time}.
        </b>{' '}
        All players and games are kept.
      </p>
      <button type="button" class="button" onClick={cancel}>
        Cancel removal
      </button>
    </div>
  );
}
