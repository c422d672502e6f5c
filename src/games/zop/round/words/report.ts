import type { WordReport } from '../../../../engine/rules.ts';
import type { Seat } from '../../../../engine/seat.ts';
import { dayInWords } from '../../../../words/dates.ts';
import { listed, quoted } from '../../../../words/lists.ts';
import { t } from '../../../../words/message.ts';
import { checkedBy } from '../../../../words/report.ts';
import { nameAt } from '../../../../words/seats.ts';
import { type ReportOf, reportSchema } from '../core/report.ts';

/** "level 2", or a pack's name in quotation marks. */
export const soloTitle = ({ pack, level = 1 }: Pick<ReportOf<'solo'>, 'pack' | 'level'>): string =>
  pack ? quoted(pack.name) : t('level {level}', { level });

function wordParty({ winners, best, each, hadTieBreak }: ReportOf<'party'>, players: readonly Seat[]) {
  const names = (seats: readonly number[]) => listed(seats.map((seat) => nameAt(players, seat)));
  const others = [...players.keys()].filter((seat) => !winners.includes(seat));
  const result = t(
    '{count, plural, one {{names} won a party game{hadTieBreak, select, true { on a tie-break} other {}} with {best} of {each}} other {{names} drew a party game with {best} of {each}}}',
    { count: winners.length, names: names(winners), hadTieBreak, best, each },
  );
  return others.length > 0 ? t('{result}, ahead of {names}', { result, names: names(others) }) : result;
}

export const wordReport: WordReport = checkedBy(reportSchema, (report, players) => {
  const name = nameAt(players, 0);
  switch (report.mode) {
    case 'solo':
      return report.isWon
        ? t('{name} won {soloTitle} with {right} right and {wrong} wrong', {
            name,
            soloTitle: soloTitle(report),
            right: report.right,
            wrong: report.wrong,
          })
        : t('{name} lost {soloTitle} with {right} right and {wrong} wrong', {
            name,
            soloTitle: soloTitle(report),
            right: report.right,
            wrong: report.wrong,
          });
    case 'party':
      return wordParty(report, players);
    case 'kids':
      return t('{name} collected {stars, plural, one {# star} other {# stars}}', { name, stars: report.stars });
    case 'daily':
      return t('{name} got {right} of {asked} on {day}', {
        name,
        right: report.right,
        asked: report.asked,
        day: dayInWords(report.day, { dateStyle: 'long' }),
      });
    case 'challenge':
      return t('{name} got {right} of {asked} in a challenge', { name, right: report.right, asked: report.asked });
    case 'practice':
      return t('{name} practised {asked, plural, one {# question} other {# questions}} and got {right} right', {
        name,
        asked: report.asked,
        right: report.right,
      });
  }
});
