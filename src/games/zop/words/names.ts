import { alphabetically, listed } from '../../../words/lists.ts';
import { t } from '../../../words/message.ts';
import type { Category } from '../questions/categories.ts';
import { LEVELS, type Level } from '../questions/levels.ts';
import type { Difficulty } from '../questions/question.ts';

export const levelName = (level: Level): string => (level === 'kids' ? t('Kids') : t('Level {level}', { level }));

/** "Novice and Easy". */
export const difficultiesIn = (level: Level): string => listed(LEVELS[level].map(difficultyName));

const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  kids: t('Kids'),
  novice: t('Novice'),
  easy: t('Easy'),
  medium: t('Medium'),
  hard: t('Hard'),
  expert: t('Expert'),
  zop: t('Zop'),
};

export const difficultyName = (difficulty: Difficulty): string => DIFFICULTY_NAMES[difficulty];

const CATEGORY_NAMES = new Map<string, string>(
  Object.entries({
    animals: t('Animals'),
    'art-and-music': t('Art and music'),
    'books-and-words': t('Books and words'),
    colours: t('Colours'),
    counting: t('Counting'),
    'famous-books-and-characters': t('Famous books and characters'),
    'films-and-cartoons': t('Films and cartoons'),
    'flags-and-places': t('Flags and places'),
    food: t('Food'),
    'football-and-world-sport': t('Football and world sport'),
    geography: t('Geography'),
    history: t('History'),
    'human-body': t('Human body'),
    inventions: t('Inventions'),
    'myths-and-legends': t('Myths and legends'),
    nature: t('Nature'),
    numbers: t('Numbers'),
    opposites: t('Opposites'),
    'pop-music': t('Pop music'),
    'prehistoric-life': t('Prehistoric life'),
    riddles: t('Riddles'),
    science: t('Science'),
    shapes: t('Shapes'),
    space: t('Space'),
    'sport-and-games': t('Sport and games'),
    'the-last-hundred-years': t('The last hundred years'),
    'tv-and-video-games': t('TV and video games'),
    'what-comes-next': t('What comes next'),
  } satisfies Record<Category, string>),
);

/** A pack's category has no id, and is its own name. */
export const categoryName = (category: string): string => CATEGORY_NAMES.get(category) ?? category;

/** For a drop-down list: each category with its name, in the order of the names. */
export const categoryOptions = (
  categories: readonly string[],
  nameOf: (category: string) => string = categoryName,
): (readonly [category: string, name: string])[] =>
  categories.map((id) => [id, nameOf(id)] as const).sort(([, a], [, b]) => alphabetically(a, b));
