import { fireEvent, render, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { confirm } from '../../src/ui/ask.tsx';
import { isStrayTap } from '../../src/ui/double-tap.ts';

/** Whether a tap on the board is taken for a stray one, just after a tap on Start at the same spot. */
function isStray({ after = 100, ...second }) {
  const verdicts = [];
  render(
    <>
      <button type="button">Start</button>
      <button type="button" onClick={(event) => verdicts.push(isStrayTap(event))}>
        Board
      </button>
    </>,
  );
  const tap = (name, timeStamp, more = {}) => {
    const event = new MouseEvent('click', { bubbles: true, detail: 1, clientX: 100, clientY: 100, ...more });
    screen.getByText(name).dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  };
  tap('Start', 0);
  tap('Board', after, second);
  return verdicts[0];
}

test('the second half of a double tap on Start is not a pick', () => {
  expect(isStray({ clientX: 110 })).toBe(true);
});

test.each([
  ['a quick tap elsewhere', { clientY: 200 }],
  ['a later tap on the same spot', { after: 300 }],
  ['a click made by a key', { detail: 0 }],
])('%s is a deliberate first pick', (_, second) => {
  expect(isStray(second)).toBe(false);
});

test.each([
  ['finger', 'touch', 1],
  ['mouse', 'mouse', 2],
])(
  'the second half of a double tap by %s does not answer the question that the first half asked',
  async (_, pointerType, detail) => {
    fireEvent.pointerDown(document.body, { pointerType });
    fireEvent.click(document.body, { detail: 1 });
    const answer = confirm({ title: 'Resign?', text: 'You will lose.', yes: 'Resign', no: 'Play on' });
    fireEvent.click(screen.getByText('Resign'), { detail });
    fireEvent.click(screen.getByText('Play on'));
    expect(await answer).toBe(false);
  },
);
