import { t } from '../../words/message.ts';
import type { Animal, Colour } from '../looks.ts';

export const ANIMAL_NAMES: Readonly<Record<Animal, string>> = {
  fox: t('fox'),
  frog: t('frog'),
  owl: t('owl'),
  penguin: t('penguin'),
  rabbit: t('rabbit'),
  octopus: t('octopus'),
  panda: t('panda'),
  lion: t('lion'),
  koala: t('koala'),
  cat: t('cat'),
  dog: t('dog'),
  monkey: t('monkey'),
  pig: t('pig'),
  tiger: t('tiger'),
  bear: t('bear'),
  unicorn: t('unicorn'),
};

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {
  blue: t('blue'),
  orange: t('orange'),
  green: t('green'),
  purple: t('purple'),
  pink: t('pink'),
  teal: t('teal'),
  gold: t('gold'),
  grey: t('grey'),
};
