import abacus from 'picture:abacus';
import heart from 'picture:anatomical-heart';
import palette from 'picture:artist-palette';
import books from 'picture:books';
import board from 'picture:clapper-board';
import building from 'picture:classical-building';
import dragon from 'picture:dragon';
import herb from 'picture:herb';
import diamond from 'picture:large-blue-diamond';
import bulb from 'picture:light-bulb';
import lion from 'picture:lion';
import microphone from 'picture:microphone';
import newspaper from 'picture:newspaper';
import book from 'picture:open-book';
import puzzle from 'picture:puzzle-piece';
import rainbow from 'picture:rainbow';
import apple from 'picture:red-apple';
import planet from 'picture:ringed-planet';
import sauropod from 'picture:sauropod';
import ball from 'picture:soccer-ball';
import television from 'picture:television';
import tube from 'picture:test-tube';
import flag from 'picture:triangular-flag';
import trophy from 'picture:trophy';
import arrows from 'picture:up-down-arrow';
import map from 'picture:world-map';
import type { JSX } from 'preact';
import { Picture } from '../../../ui/Picture.tsx';
import type { Category } from '../questions/categories.ts';
import { categoryName } from '../words/names.ts';

const PICTURES = Object.entries({
  animals: lion,
  'art-and-music': palette,
  'books-and-words': books,
  colours: rainbow,
  counting: abacus,
  'famous-books-and-characters': book,
  'films-and-cartoons': board,
  'flags-and-places': flag,
  food: apple,
  'football-and-world-sport': trophy,
  geography: map,
  history: building,
  'human-body': heart,
  inventions: bulb,
  'myths-and-legends': dragon,
  nature: herb,
  numbers: abacus,
  opposites: arrows,
  'pop-music': microphone,
  'prehistoric-life': sauropod,
  riddles: puzzle,
  science: tube,
  shapes: diamond,
  space: planet,
  'sport-and-games': ball,
  'the-last-hundred-years': newspaper,
  'tv-and-video-games': television,
  'what-comes-next': puzzle,
} satisfies Record<Category, string>);

/** A pack's own category has none, unless it has the name of one of Zop's. */
export function CategoryPicture({ category = '' }: { category: string | undefined }): JSX.Element | null {
  const picture = PICTURES.find(([id]) => categoryName(id) === categoryName(category))?.[1];
  return picture ? <Picture of={picture} /> : null;
}
