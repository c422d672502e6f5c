import { act, fireEvent, render, screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { Notices } from '../../src/app/shell/Notices.tsx';
import { Problem, useProblem } from '../../src/ui/Problem.tsx';
import { say } from '../../src/ui/toast.ts';

function Refusing({ reasons }) {
  const [problem, setProblem] = useProblem();
  return (
    <>
      <button type="button" onClick={() => reasons.forEach(setProblem)}>
        Try
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}

test.each([
  ['as it stands', ['No.']],
  ['though it is cleared first', ['', 'No.']],
])('the same refusal comes as a new element in the same alert, %s', (_, reasons) => {
  render(<Refusing reasons={reasons} />);
  const alert = screen.getByRole('alert');
  expect(alert.childNodes).toHaveLength(0);

  fireEvent.click(screen.getByRole('button'));
  const first = screen.getByText('No.');
  fireEvent.click(screen.getByRole('button'));
  expect(screen.getByText('No.')).not.toBe(first);
  expect(screen.getByText('No.').parentElement).toBe(alert);
});

test('the same toast comes as a new element too, and an empty one takes it away', async () => {
  render(<Notices />);
  await act(() => say('No.'));
  const first = screen.getByText('No.');
  await act(() => say('No.'));
  expect(screen.getByText('No.')).not.toBe(first);
  await act(() => say(''));
  expect(screen.getByRole('complementary').children).toHaveLength(0);
});
