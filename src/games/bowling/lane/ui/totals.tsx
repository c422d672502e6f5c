import { askWithForm } from '../../../../ui/Form.tsx';
import { Field } from '../../../../ui/fields.tsx';
import { t } from '../../../../words/message.ts';
import { readTeamTotals, readWhole } from '../../forms/options.ts';
import { loadGames } from '../../store/past.ts';
import { type Bowler, gameNumber, teamsOf } from '../core/state.ts';
import { isTotalsOnly } from '../core/teams.ts';
import type { BowlingSession } from './moves.ts';

/** Corrects a game that was entered as a total, and so has no frames. */
export async function correctTotal(session: BowlingSession, { seat, total }: Bowler): Promise<void> {
  await askWithForm({
    title: t('Correct the total'),
    action: t('Save'),
    async submit(field) {
      const typed = readWhole(field('total'), t('A total'));
      return typed.ok ? session.play({ type: 'total', seat, total: typed.value }) : typed;
    },
    children: <Field label={t('Total')} kind="number" name="total" defaultValue={String(total)} />,
  });
}

/** Takes or corrects the score of the team that is entered as totals alone. */
export async function askOpponents(session: BowlingSession): Promise<void> {
  const { setup, opponents } = session.match.peek().state;
  const [before] = await loadGames(setup.earlier?.slice(-1) ?? []);
  // A team's handicap is the same all night.
  const handicap = (opponents ?? before?.state.opponents)?.handicap || '';
  await askWithForm({
    title: t('{name}: game {gameNumber}', {
      name: teamsOf(setup).find(isTotalsOnly)?.name ?? '',
      gameNumber: gameNumber(setup),
    }),
    action: t('Save'),
    async submit(field) {
      const totals = readTeamTotals(field('scratch'), field('handicap'));
      return totals.ok ? session.play({ type: 'opponents', ...totals.value }) : totals;
    },
    children: (
      <>
        <Field
          label={t('Their scratch total')}
          kind="number"
          name="scratch"
          defaultValue={String(opponents?.scratch ?? '')}
        />
        {setup.handicap && (
          <Field label={t('Their handicap')} kind="number" name="handicap" defaultValue={String(handicap)} />
        )}
      </>
    ),
  });
}
