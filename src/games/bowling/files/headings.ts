// What a column's heading says that it holds.
import { nameOf, roleFinder } from '../../../sheets/headings.ts';
import { readDate } from './dates.ts';

const HANDICAP = 'handicap|hdcp|hcp|hcap|hdc|hc|h cap|hndcp|handi';

/** Each in the languages of the larger bowling federations. They match a whole heading. */
const NAMED = {
  date: 'date|day|when|night|(game|match|league|bowling|week) date|date (played|bowled)|played( on)?|timestamp|date time|datum|dato|fecha|data|日付',
  bowler:
    '((bowler|player|full|member|your|child)( s)? )?names?|kid|child|名前|bowlers?|players?|who|person|member|spieler(in|name)?|naam|speler|nom( du joueur)?|joueu(r|se)|nombre( del jugador)?|jugadora?|nome|giocatore|jogador|namn|spelare|navn',
  firstName: 'first ?name|forename|given name|vorname|prenom',
  lastName: 'last ?name|surname|family name|nachname|nom de famille|apellidos?',
  score:
    '((scratch|final|game|actual) )?scores?|score scratch|scratch|scr|pins|pins (knocked|down).*|pinfall|result|ergebnis|punkte|holz|resultat|quilles|resultado|pinos|puntos|puntuacion|punteggio|game total',
  total: 'total|tot|total (pins|score|pinfall)|gesamt|totaal|totale',
  number: '(game|gm|spiel|partie|partida|partita|juego|jogo|spel|linea)( (no|nr|num|number))?',
  marks: 'marks|frames|balls|rolls|throws|line|card|score ?(card|sheet)|frame by frame|notation',
  frameNumber: 'frame( (no|nr|num|number))?',
  handicap: HANDICAP,
  label: 'label|competition|event',
  league: 'league( name)?|liga|ligue',
  team: 'team( ?name)?|mannschaft|equipo|equipe|squadra',
  ball: '(bowling )?ball( used)?',
  centre: '(bowling )?(cent(re|er)|alley)|house|venue|location',
  lanes: 'lanes?( (no|number|pair))?|pair|bahn|pistes?|pistas?',
  oil: 'oil( pattern)?|pattern',
  note: 'notes?|comments?|remarks?',
  series: 'series',
  season: 'season|year|saison|temporada',
  absence: 'blind|absent|absentee|ciego|ausente|abwesend',
  inAverage: 'in average',
  entering: 'entering (average|avg)',
  made: 'leaves made',
  missed: 'leaves missed',
  summary: 'summary',
} as const;

export type Role = keyof typeof NAMED | 'game' | 'frame' | 'ignored' | 'unknown';

const namedRole = roleFinder(Object.entries(NAMED).map(([role, words]) => [role as Role, new RegExp(`^(${words})$`)]));

/** Figures that are worked out from games. Any heading with such a word is never a game. */
const DERIVED =
  'series|serie|ser|set|totals?|tot|sum|summe|gesamt|totaal|totale|suma|averages?|avg|ave|av|mean|schnitt|durchschnitt|moyenne|moy|promedio|media|gemiddelde|snitt|handicap|hdcp|hcp|hcap|hdc|hc|high|highest|low|lowest|best|worst|running|cumulative|diff|difference|pinfall';
const ASIDES =
  'week|wk|woche|semaine|semana|no|nr|num|number|id|lanes?|bahn|piste|pair|team|opponents?|gegner|rival|adversaire|winner|opp|their|vs|against|venue|location|alley|house|cent(re|er)|club|notes?|comments?|points?|pts|won|lost|wins?|loss(es)?|rank|ranked|place|pos|position|strikes?|spares?|splits?|opens?|racks|gutters?|fouls?|games|ball|oil|pattern|season|year|month|time|age|cost|fees?|paid|price|amount|balance|weight|speed|target|goal|base|pins|scratch';
/** What other kinds of spreadsheet measure by date. Their figures would pass for scores. */
const OTHER_MEASURES =
  'quantity|qty|units|count|value|sales|temp(erature)?|humidity|height|steps|calories|minutes|distance|pulse';
const IGNORED = new RegExp(`\\b(${DERIVED}|${ASIDES}|${OTHER_MEASURES})\\b`);
const SUMMING_UP = new RegExp(
  `^((team|season|league|grand|game|scratch|weekly|overall|personal|with|w|plus|incl) )?(${DERIVED}|subtotal|${NAMED.team}|points|blind|vacant|vacancy|opponents?)( (${DERIVED}|games?|pins|score|won|del?|${NAMED.team}))*$|. (totals?|average|avg)$`,
);

const GAME =
  '(?:game|gm|g|pins|score|scratch|scr|line|spiel|sp|durchgang|partie|manche|ligne|linea|partida|partita|p|juego|jogo|j|spel)';
const ORDINALS = ['first|one|i$', 'second|two|ii$', 'third|three|iii$', 'fourth|four|iv$'].map(
  (words) => new RegExp(`\\b(${words})\\b`),
);
const NUMBERED_GAME = new RegExp(
  `^(?:(.+?) )??(?:${GAME} (?:no |number )?(\\d\\d?)|(\\d\\d?) (?:(?:e?re?|e|eme|[ao]) )?${GAME})(?: (?:score|scratch|scr|pins))?$`,
);
const FRAME =
  /^(?:frame|frm|fr|f) \d\d?(?: (?:(?:ball|roll|throw|shot|b|r|t) )?[123abc])?$|^\d\d? frame$|^(?:ball|roll) \d\d?$|^(?:bonus|fill|extra)(?: ball)?(?: [12])?$/;

interface Heading {
  role: Role;
  /** A game's number in its series. */
  readonly number?: number;
  /** Whose games the column holds, as in "Ann G1". */
  readonly bowler?: string;
  /** When they were bowled, where each night has a column. */
  readonly date?: string;
  /** Any other heading over it and its neighbours, such as "Week 2". */
  readonly span?: string;
}

export interface Column extends Heading {
  readonly index: number;
  readonly heading: string;
  /** A sample of those that are not empty. */
  readonly cells: readonly string[];
  /** Why its figures cannot be trusted as games. */
  readonly fault?: string;
}

export const withRole = (columns: readonly Column[], ...roles: Role[]): Column[] =>
  columns.filter(({ role }) => roles.includes(role));

export function readHeading(text: string): Heading {
  const words = nameOf(text);
  const named = namedRole(text);
  if (named) return { role: named };
  if (/^frame .* (bowler|player)$/.test(words)) return { role: 'bowler' };
  if (/^frame \d+ (score|total)$/.test(words)) return { role: words.includes('10') ? 'total' : 'ignored' };
  if (FRAME.test(words)) return { role: 'frame' };
  const counted = ORDINALS.reduce((now, ordinal, index) => now.replace(ordinal, String(index + 1)), words);
  // “9 /” and “9 -” head counts of spares and misses.
  if (/^(number )?(\d|1\d)$/.test(counted) && !/[/%-]/.test(text))
    return { role: 'game', number: Number(counted.replace('number', '')) };
  const [match, owner, after, before] = NUMBERED_GAME.exec(counted) ?? [];
  const number = Number(after ?? before);
  if (match && (!owner || /^(my|scratch|(week|wk|w) \d+)$/.test(owner))) return { role: 'game', number };
  if (owner && !IGNORED.test(owner))
    return { role: 'game', number, bowler: /^(.+?)[\s_:(-]+\p{L}+\W*\d+\W*$/u.exec(text)?.[1] };
  if (readDate(text)) return { role: 'game', date: text };
  if (/^(week|wk) \d+$/.test(words)) return { role: 'game' };
  if (/\bdate\b/.test(words) && !/birth|to date/.test(words)) return { role: 'date' };
  if (/\bscore\b/.test(words) && !IGNORED.test(words))
    return { role: 'score', bowler: /^(?!my )(.+?)(['’]s)?[\s_]+score$/i.exec(text)?.[1] };
  return { role: IGNORED.test(words) || /^[#%+±/-]+$/.test(text) ? 'ignored' : 'unknown' };
}

/** “Player 2” heads a bowler's name if words stand under it, and otherwise that bowler's scores. */
export const numbersABowler = (text: string): boolean =>
  /\d$/.test(text) && namedRole(text.replace(/\d+$/, '')) === 'bowler';

/** The “Ann” of “Ann 2”. */
export const ownerOf = (text: string): string => (numbersABowler(text) ? text : text.replace(/\W*\d+$/, ''));

/** Whether a cell names a row such as "Average" or "Team total". */
export const sumsUp = (cell: string): boolean => SUMMING_UP.test(nameOf(cell));

const WITH_HANDICAP = new RegExp(`\\b(${HANDICAP})\\b`);
export const addsHandicap = (text: string): boolean => WITH_HANDICAP.test(nameOf(text));

/** An aside counts only as the first word, since Lane, House and Price are also surnames. */
const NOT_GAMES = new RegExp(`\\b(${DERIVED}|opponents?)\\b|^(${ASIDES}|${OTHER_MEASURES})\\b`);

/** What a heading over several games says of them: whose they are, when they were, or that they are not games. */
export function readSpan(text: string): Partial<Heading> {
  if (readDate(text)) return { date: text };
  const words = nameOf(text);
  if (addsHandicap(text)) return { role: 'ignored' };
  if (/^(scratch|scr|actual)\b|^(week|wk|season|series|set|round) \d|^[\d ]*$/.test(words)) return { span: text };
  return NOT_GAMES.test(words) ? { role: 'ignored' } : { bowler: text };
}

const NOT_A_NAME =
  /\d|\b(sheet|scores?|data|results?|league|bowling|practice|casual|tournaments?|spring|summer|autumn|fall|winter|\w+day)s?\b/;

/** Whether a sheet's name could be a bowler's, as in a workbook with a sheet for each. */
export const mayBeName = (text: string): boolean =>
  readHeading(text).role === 'unknown' && !NOT_A_NAME.test(nameOf(text));
