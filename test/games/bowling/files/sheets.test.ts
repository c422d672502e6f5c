import { describe, expect, test } from 'vitest';
import { grouped } from '../../../../src/engine/lists.ts';
import { reportOn } from '../../../../src/games/bowling/files/ui/reading.ts';
import { Game, readScores } from '../../../../src/games/bowling/index.ts';
import { workbook } from '../../../sheets/workbooks.ts';

const MARKS = 'X 7/ 9- X -8 8/ -6 X X X81';
const read = (text, options) => readScores(new TextEncoder().encode(text), 'scores.csv', options);

/** A line for each series, such as "2025-09-09 Ann 135 190". */
const seriesIn = ({ games }) =>
  grouped(games, ({ series }) => String(series)).map((each) =>
    [each[0].date, each[0].bowler, ...each.map(({ total }) => total)].filter((part) => part !== undefined).join(' '),
  );

describe('Ann’s 135 and 190 of 9 September 2025 are read, and nothing else, from', () => {
  test.each(
    Object.entries({
      'games in a row, with what is worked out from them':
        'Date,Name,G1,G2,Series,Avg,Hdcp\n2025-09-09,Ann,135,190,325,162,41',
      'a game to a row': 'Name,Date,Game,Score,Lane\nAnn,2025-09-09,1,135,41\nAnn,2025-09-09,2,190,42',
      'a column for each bowler': 'Date,Ann,Ann Avg,Winner\n2025-09-09,135,135,Ann\n,190,162,Ann',
      'bowlers’ scores side by side': 'Date,Ann’s score,Bo score\n2025-09-09,135,\n2025-09-09,190,',
      'names over the games': ',Ann,,Bo,\nDate,G1,G2,G1,G2\n2025-09-09,135,190,,',
      'games with handicap beside them':
        'Date,Player,Game 1,Game 1 + Hcp,Game 2,Game 2 + Hcp\n2025-09-09,Ann,135,176,190,231',
      'a handicap score before the scratch one':
        'Date,Bowler,Hdcp Score,Scratch Score\n9 Sep 25,Ann,176,135\n9 Sep 25,Ann,231,190',
      'a league’s history of one bowler':
        'Bowler History for: Ann\nWeek,Date,Gm1,Gm2,SS,HCP,HS\n1,"Sep 9, 2025",135,190,325,27,379',
      'a night’s recap':
        'Week 1 - 9 Sep 2025\nOwls\nName,Avg,1,2,Total\nCats\nName,Avg,1,2,Total\nAnn,150,135,190,325\nTotal,,135,190,325',
      'a table for each bowler': 'Ann\nDate,G1,G2\n2025-09-09,135,190\nBo\nDate,G1,G2\n2025-09-09,,',
      'the answers to a form':
        'Timestamp,Your name,What was your score?\n9/9/2025 20:14:03,Ann,135\n9/9/2025 20:44:03,Ann,190',
      'a series in one cell': 'Date,Name,Games\n2025-09-09,Ann,"135, 190"',
      'a box of figures beside the table': 'Date,Name,G1,G2,,High game,190\n2025-09-09,Ann,135,190,,Average,162',
      'columns in another order': 'Game 2,Name,Game 1,Date\n190,Ann,135,2025-09-09',
      'Roman numerals': 'Session date,Name,Game I,Game II\nTue 9th Sept 2025,Ann,135,190',
      'dates whose year is in the title': 'League 2025-26\nDate,Name,1st,2nd\n9-Sep,Ann,135,190',
      'a spreadsheet’s own numbers': 'Date,Name,G1,G2\n45909,Ann,1.35E+02,１９０',
      French: 'Date;Joueur;Partie 1;Partie 2;Total;Moyenne\n9 sept. 2025;Ann;135;190;325;162,5',
      'French ordinals':
        'Jour;Nom du joueur;1ère partie;2e partie;Série\n09.09.2025;Ann;135;190;325\n;Total équipe;235;290;525',
      Spanish:
        'Fecha;Jugadora;1ª partida;2ª partida;Promedio\n9 de septiembre de 2025;Ann;135;190;162,5\n;Total del equipo;235;290;',
      German: 'Spieltag;Spielerin;1. Spiel;2. Spiel;Schnitt\n9. September 2025;Ann;135;190;162,5\n;Mannschaft;235;290;',
      'no headings': '2025-09-09\tAnn\t135\t190\t325',
      'a typed line': '2025-09-09 Ann 135 190',
      'a typed line with its series': 'Ann 9 Sep 2025: 135, 190 (325)',
      'a typed line with asides': 'Week 3 9 Sep 2025 Ann lanes 11-12 135/190 avg 162',
      'an average before games with no headings': '2025-09-09,Ann,150,135,190,325',
      'scratch and handicap over two sets of games':
        ',,Scratch,,With handicap,\nDate,Name,G1,G2,G1,G2\n2025-09-09,Ann,135,190,176,231',
      'a week’s games, and the same with handicap':
        ',,Week 1,,Week 1 hdcp,\nDate,Name,G1,G2,G1,G2\n2025-09-09,Ann,135,190,176,231',
      'her name and “Opponents” over the games': ',Ann,,Opponents,\nDate,G1,G2,G1,G2\n2025-09-09,135,190,176,231',
      'her score beside theirs': 'Date,Name,Their score,My score\n2025-09-09,Ann,150,135\n2025-09-09,Ann,160,190',
      'a form that was filled in days later': 'Timestamp,Date,Name,G1,G2\n2025-09-12 20:14:03,2025-09-09,Ann,135,190',
      'rows that sum up in other words':
        'Date,Name,G1,G2\n2025-09-09,Ann,135,190\n,Scratch,135,190\n,With handicap,176,231\n,Opponents,150,160\n,Owls total,250,260\n,Personal best,200,210',
    }),
  )('%s', async (_, text) => {
    const scores = await read(text);
    expect([seriesIn(scores), scores.skipped]).toEqual([['2025-09-09 Ann 135 190'], []]);
  });
});

test.each([
  ['a column for each night', 'Name,9 Sep 2025,16 Sep 2025,Average\nAnn,135,,135', ['2025-09-09 Ann 135']],
  [
    'a row for each game of a night',
    ',Ann,Bo\nGame 1,119,130\nGame 2,120,99\nTotal,239,229',
    ['Ann 119 120', 'Bo 130 99'],
  ],
  ['a low series with no heading', '2025-09-09\t95\t88\t101\t284', ['2025-09-09 95 88 101']],
  ['notes that begin with a weekday', 'Tue 9 Sep 2025 - 172 188 = 360', ['2025-09-09 172 188']],
  ['a name column that nobody filled in', 'Date,Name,Score\n2025-09-09,,135', ['2025-09-09 135']],
  [
    'a running average with no heading',
    '2025-09-09,100,200,150\n2025-09-16,120,140,140\n2025-09-23,200,220,163',
    ['2025-09-09 100 200', '2025-09-16 120 140', '2025-09-23 200 220'],
  ],
  [
    'a week over each set of games',
    ',Week 1,,Week 2,\nName,G1,G2,G1,G2\nAnn,135,190,176,231',
    ['Ann 135 190', 'Ann 176 231'],
  ],
  [
    'a date over each set of games',
    ',2025-09-09,,2025-09-16,\nName,G1,G2,G1,G2\nAnn,135,190,176,231',
    ['2025-09-09 Ann 135 190', '2025-09-16 Ann 176 231'],
  ],
  [
    'a surname that is also a heading',
    ',Ann,,Bo Lane,\nDate,G1,G2,G1,G2\n2025-09-09,135,190,120,99',
    ['2025-09-09 Ann 135 190', '2025-09-09 Bo Lane 120 99'],
  ],
  [
    'a numbered column for each bowler’s game',
    'Date,Ann 1,Ann 2,Bo 1,Bo 2\n2025-09-09,135,190,120,99',
    ['2025-09-09 Ann 135 190', '2025-09-09 Bo 120 99'],
  ],
  [
    'a bowler’s total under their bare name',
    'Date,Ann 1,Ann 2,Ann,Bo 1,Bo 2,Bo\n2025-09-09,135,190,325,120,99,219',
    ['2025-09-09 Ann 135 190', '2025-09-09 Bo 120 99'],
  ],
  ['a surname beside a first name', 'Nom;Prénom;Score\nRoy;Ann;135\nRoy;Bo;120', ['Ann Roy 135', 'Bo Roy 120']],
  [
    'a season beside dates with no year',
    'Season,Date,Score\n2024-25,9 Jan,135\n,16 Jan,140\n2025-26,9 Jan,190',
    ['2025-01-09 135', '2025-01-16 140', '2026-01-09 190'],
  ],
  [
    'a bowler who never stays for a second game',
    'Date,Ann 1,Ann 2,Bo 1,Bo 2\n2025-09-09,135,190,120,\n2025-09-16,,,99,',
    ['2025-09-09 Ann 135 190', '2025-09-09 Bo 120', '2025-09-16 Bo 99'],
  ],
  ['a column of years', 'Year,Date,Score\n2024,9 Dec,135\n2025,9 Jan,190', ['2024-12-09 135', '2025-01-09 190']],
  [
    'a season over dates with no year',
    'Date,Score\nSeason 2024-25\n9 Jan,135\nSeason 2025-26\n9 Jan,190',
    ['2025-01-09 135', '2026-01-09 190'],
  ],
  [
    'one year, newest first,',
    'League 2025\nDate,Score\n16 Dec,135\n3 Nov,150\n3 Feb,160',
    ['2025-12-16 135', '2025-11-03 150', '2025-02-03 160'],
  ],
  [
    'a typed series joined by dashes',
    '16/09/25 Ann 95-88-101\n23/09/25 Ann 101-88-95\n30/09/25 Ann 88+95',
    ['2025-09-16 Ann 95 88 101', '2025-09-23 Ann 101 88 95', '2025-09-30 Ann 88 95'],
  ],
  [
    'a pair of tables that share a date',
    'Date,Name,G1,G2,Name,G1,G2\n2025-09-09,Ann,135,190,Bo,120,99',
    ['2025-09-09 Ann 135 190', '2025-09-09 Bo 120 99'],
  ],
  [
    'a pair of tables, each under a name,',
    'Ann,,,Bo,\nDate,Score,,Date,Score\n2025-09-09,135,,2025-09-16,120',
    ['2025-09-09 Ann 135', '2025-09-16 Bo 120'],
  ],
  [
    'a pair of tables that end in their dates',
    'Score,Date,,Score,Date\n135,2025-09-09,,120,2025-09-16',
    ['2025-09-09 135', '2025-09-16 120'],
  ],
])('%s is read', async (_, text, series) => expect(seriesIn(await read(text))).toEqual(series));

describe('Ann’s 135 and 190 are kept, and the reason is given for skipping', () => {
  const ann = '2025-09-09,Ann,135,190';
  test.each([
    ['a tick under Blind', `Date,Name,G1,G2,Blind\n${ann},no\n,Bo,140,140,x`, 3, /absent/],
    ['an absence in the notes', `Date,Name,G1,G2,Notes\n${ann},\n,Bo,140,140,Absent`, 3, /absent/],
    ['“(blind)” after a name', `Date,Name,G1,G2\n${ann}\n,Bo (blind),140,140`, 3, /absent/],
    ['her games again with handicap', `Date,Name,G1,G2\n${ann}\n,Ann + hdcp,176,231`, 3, /with handicap/],
    ['games headed as the first are', `Date,Name,G1,G2,G1\n${ann},176`, 2, /Column E is a second “G1”/],
  ])('%s', async (_, text, line, reason) => {
    const scores = await read(text);
    expect(seriesIn(scores)).toEqual(['2025-09-09 Ann 135 190']);
    expect(scores.skipped[0]).toMatchObject({ line, reason: expect.stringMatching(reason) });
  });
});

test('a title over two sets of games is not taken for a bowler', async () => {
  const scores = await read('Tuesday trios\nDate,G1,G2,G1,G2\n2025-09-09,135,190,176,231');
  expect(seriesIn(scores)).toEqual(['2025-09-09 135 190']);
});

test('an undated row at the foot of dated ones is skipped', async () => {
  const scores = await read('Date,Score\n2025-09-09,135\n2025-09-16,141\n,138');
  expect(seriesIn(scores)).toEqual(['2025-09-09 135', '2025-09-16 141']);
  expect(scores.skipped).toMatchObject([
    { line: 4, reason: 'The row has no date, and is taken for totals or averages.' },
  ]);
});

test.each([
  ['from December to January', 'Date,Score\n16 Dec,135\n6 Jan,190\n3 Feb,150', [135]],
  ['in a winter break', 'Date,Score\n25 Nov,135\n3 Feb,190', [135]],
  ['between columns', 'Name,16 Dec,6 Jan\nAnn,135,190', [135]],
  ['with the newest first', 'Date,Score\n13 Jan,135\n6 Jan,140\n16 Dec,190', [135, 140]],
])('a title’s one year does not hold past a New Year %s', async (_, text, totals) => {
  const { games, skipped } = await read(`League 2025\n${text}`);
  expect(games.map(({ total }) => total)).toEqual(totals);
  expect(skipped[0].reason).toMatch(/has no year/);
});

test('a column of words such as League and Practice holds labels, whatever its heading', async () => {
  const { games } = await read('Date,Type,Score\n2025-09-09,League,135\n2025-09-16,Practice,190');
  expect(games.map(({ label }) => label)).toEqual(['League', 'Practice']);
});

test('a label may say that its games are no-tap', async () => {
  const { games } = await read('Date,League,Score\n2025-09-09,No Tap Doubles,235\n2025-09-16,Casino Tap Room,150');
  expect(games.map(({ noTap }) => noTap)).toEqual([true, undefined]);
});

test.each([41, 82])('a handicap of %i is for a game or for the series, as the total shows', async (written) => {
  const { games } = await read(`Date,G1,G2,Hdcp,Total\n2025-09-09,135,190,${written},407`);
  expect(games.map(({ handicap }) => handicap)).toEqual([41, 41]);
});

test('columns that could hold scores, but were not taken for games, are named', async () => {
  const { unreadColumns } = await read('Date,G1,Average,Lane,Series,\n2025-09-09,135,150,12,450,160');
  expect(unreadColumns).toEqual(['C “Average”', 'F']);
});

describe('the balls are kept from', () => {
  const numbered = (count, heading) => Array.from({ length: count }, (_, index) => heading(index)).join();
  const frames = numbered(10, (frame) => frame + 1);
  const balls = `${numbered(20, (ball) => `F${Math.floor(ball / 2) + 1}B${(ball % 2) + 1}`)},F10B3`;
  const byFrame = ['10,,', '7,3,', '9,0,', '10,,', '0,8,', '8,2,', '0,6,', '10,,', '10,,', '10,8,1'];
  test.each(
    Object.entries({
      'a column of marks': `Name,Marks\nAnn,${MARKS}`,
      'frames with running totals under them': `Name,${frames},Total\nAnn,${MARKS.split(' ')},167\n,20,39,48,66,74,84,90,120,148,167,`,
      'a column for every ball': `Name,${balls}\nAnn,10,0,7,3,9,0,10,,0,8,8,2,0,6,10,0,10,0,10,8,1`,
      'a row for every frame': `Game,Frame,Ball 1,Ball 2,Ball 3\n${byFrame.map((pins, frame) => `1,${frame + 1},${pins}`).join('\n')}`,
    }),
  )('%s', async (_, text) => {
    const { games } = await read(text);
    expect(games).toMatchObject([{ total: 167, marks: MARKS }]);
    expect(new Game(games[0].marks).score()).toBe(167);
  });
});

test('the first release’s export is read, with its apostrophes and its ids', async () => {
  const { games } = await read(
    [
      'Date,Bowler,Label,Series,Game,Scratch,Handicap,Total,In average,Marks,Racks,Strikes,Spares,Opens,Leaves made,Leaves missed',
      `'2025-09-09,Ann,Cup,0abc-def,1,167,47,214,Yes,|${MARKS.replaceAll(' ', '|')}|,11,5,2,4,[3-6-10],[7-10]`,
      "'2025-09-10,Ann,Cup,0abc-def,2,200,47,247,No: no-tap,,,,,,,",
    ].join('\n'),
  );
  expect(games).toMatchObject([
    {
      date: '2025-09-09',
      total: 167,
      label: 'Cup',
      handicap: 47,
      series: 1,
      leaves: { made: ['3-6-10'], missed: ['7-10'] },
    },
    { total: 200, noTap: true, series: 1, number: 2 },
  ]);
});

test('a workbook’s dates need no order, and a sheet may be named for its bowler', async () => {
  const page = (score) => [
    ['Date', 'Score'],
    [{ value: 45_750, format: 'dd/mm/yyyy' }, score],
  ];
  const scores = await readScores(workbook({ Ann: page(135), Bo: page(310) }), 'scores.xlsx');
  expect(seriesIn(scores)).toEqual(['2025-04-03 Ann 135']);
  expect(scores.skipped).toMatchObject([{ line: 2, reason: 'Bo: “310” is not a score from 0 to 300.' }]);
});

test('a score that is skipped has its row and its reason, and the rest of the row is kept', async () => {
  const scores = await read(
    'Date,G1,G2,G3\n2025-09-09,146,b140,171\n\n2025-02-30,150,,\n2025-09-23,0,0,\n2025-12-23,No bowling,,',
  );
  expect(scores.games.map(({ total, number }) => [number, total])).toEqual([
    [1, 146],
    [3, 171],
  ]);
  expect(scores.skipped.slice(0, 3)).toMatchObject([
    { line: 2, reason: '“b140” is a blind score.' },
    { line: 4, reason: '“2025-02-30” is not a date.' },
    { line: 5, reason: 'A nought is taken for a game that was not bowled.' },
  ]);
});

test('dates go the way that any one of them shows, and are asked about if none does', async () => {
  const either = 'Date,Score\n03/04/2025,150';
  await expect(read(either)).rejects.toThrow('“03/04/2025” could be day-first or month-first');
  expect(seriesIn(await read(either, { dates: 'day-first' }))).toEqual(['2025-04-03 150']);
  expect(seriesIn(await read(`${either}\n03/14/2025,160`))).toEqual(['2025-03-04 150', '2025-03-14 160']);
  await expect(read(either, { dates: 'uk' })).rejects.toThrow(/either “day-first” or “month-first”/);
});

test.each([
  ['series and averages alone', 'Date,Series,Average\n2025-09-09,551,183', /headings such as/],
  ['totals of several games', 'Date,Games,Total Pins\n2025-09-09,2,290', /headings such as/],
  [
    'pins of one game or of several',
    'Date,Games,Pins\n2025-09-09,1,150\n2025-09-16,1,140\n2025-09-23,2,280',
    /headings such as/,
  ],
  ['series headed as scores', 'Date,Score\n2025-09-09,525\n2025-09-16,290\n2025-09-23,480', /taken for series/],
  ['a series for each night', 'Name,9 Sep 2025,16 Sep 2025,23 Sep 2025\nAnn,525,290,480', /taken for series/],
  ['dates that begin with a short year', 'Date,Score\n25/09/09,135\n25/09/16,190', /seem to begin with the year/],
  ['another kind of spreadsheet', 'Date,Item,Price,Quantity\n2025-09-09,Shoes,120,45', /No bowling scores/],
  ['dates with no year', 'Date,G1\n9-Sep,135', /Row 2: “9-Sep” has no year/],
  ['marks that disagree with their total', `Marks,Total\n${MARKS},174`, /come to 167, but the total says 174/],
  ['too many games', `Date,G1,G2,G3\n${'2025-09-09,1,2,3\n'.repeat(6700)}`, /limit of 20,000 games/],
])('a file of %s is refused with its cause', (_, text, cause) => expect(read(text)).rejects.toThrow(cause));

test.each([
  ['dotted dates with the month first', 'Date,Score\n9.3.25,150\n9.17.25,151', ['2025-09-03 150', '2025-09-17 151']],
  ['a July that ends a season', '2025-26\nDate,Score\n30 Jun,150\n7 Jul,151', ['2026-06-30 150', '2026-07-07 151']],
  ['a July that begins one', '2025-26\nDate,Score\n7 Jul,150\n9 Sep,151', ['2025-07-07 150', '2025-09-09 151']],
  ['words among typed scores', '9 Sep 2025 Ann: 151, 161 (new ball) and 167.', ['2025-09-09 Ann 151 161 167']],
  [
    'pairs of bowler and pins',
    'Date,Player 1,Pins 1,Player 2,Pins 2\n2025-09-09,Ann,135,Bo,120',
    ['2025-09-09 Ann 135', '2025-09-09 Bo 120'],
  ],
])('a sheet with %s is read', async (_, text, series) => expect(seriesIn(await read(text))).toEqual(series));

test.each([
  ['a season’s summary', 'Name,Games,Pinfall,9 /,9 -\nAnn,6,912,7,5\nBo,6,1014,8,3'],
  ['a count of leaves', 'Name,1,2,3\nAnn,4,7,2\nBo,1,9,3'],
])('%s is not games', (_, text) => expect(read(text)).rejects.toThrow(/No bowling scores/));

test('a game keeps its conditions, and all other words are listed as unused', async () => {
  const headings = 'Date,Name,Score,League,Team,Ball,Centre,Lanes,Oil,Notes,Snack';
  const { games, unused } = await read(
    `Our year\n${headings}\n2025-09-09,Ann,135,Trios,Owls,Red,Town,3-4,Short,Cold,Chips\n,Average,135`,
  );
  expect(games).toMatchObject([
    { league: 'Trios', team: 'Owls', ball: 'Red', centre: 'Town', lanes: '3-4', oil: 'Short', note: 'Cold' },
  ]);
  expect(unused.map(({ text }) => text)).toEqual([
    'Our year',
    headings.replaceAll(',', ' · '),
    'Chips',
    'Average · 135',
  ]);
});

test('balls that are not read are said to be dropped', async () => {
  const headings = [...'abcdefghijkl'].map((letter) => `heitto ${letter}`);
  expect((await read(`Date,Score,${headings}\n2025-09-09,90,${headings.map(() => 7)}`)).dropsBalls).toBe(true);
});

test('a workbook’s date is taken by its value as a heading too', async () => {
  const scores = await readScores(
    workbook({
      One: [
        ['Name', { value: 45_903, format: 'd-mmm' }],
        ['Ann', 150],
      ],
    }),
    'a.xlsx',
  );
  expect(seriesIn(scores)).toEqual(['2025-09-03 Ann 150']);
});

test.each([
  ['Päivä;Pelaaja;Sarja 1;Sarja 2;Yhteensä\n9.9.2025;Ann;135;190;325', { 1: 'bowler', 2: 'game', 3: 'game' }],
  ['Päivä;Pelaaja;Tulos\n9.9.2025;Ann;135\n9.9.2025;Ann;190', { 1: 'bowler', 2: 'game' }],
  ['Päivä;Ann 1;Ann 2;Tasoitus 1;Tasoitus 2\n9.9.2025;135;190;50;50\n16.9.2025;;;48;48', { 1: 'own', 2: 'own' }],
  ['\n2025-09-09;Ann;135;190;45', { 1: 'bowler', 2: 'game', 3: 'game' }],
])('%j does not say where its games are, and is read once they are pointed at', async (text, parts) => {
  await expect(read(text)).rejects.toThrow(/No bowling scores/);
  const scores = await read(text, { columns: { sheet: 0, firstLine: 2, parts: { 0: 'date', ...parts } } });
  expect(seriesIn(scores)).toEqual(['2025-09-09 Ann 135 190']);
});

test.each([
  ['2025-09-09;Ann;135;190;45', 1],
  ['Liiga\nPäivä;Pelaaja;Tulos\n9.9.2025;Ann;135', 3],
])('pointing at the columns of %j begins at row %i', async (text, firstLine) => {
  const { sample } = await reportOn({ bytes: new TextEncoder().encode(text), name: 'scores.csv', options: {} });
  expect(sample.firstLine).toBe(firstLine);
});
