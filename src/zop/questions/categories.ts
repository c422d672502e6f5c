/** The categories of the built-in questions. Each has enough for a round at every difficulty. */
export const CATEGORIES: readonly string[] = [
  'Animals',
  'Nature',
  'Human body',
  'Science',
  'Space',
  'Numbers',
  'Geography',
  'History',
  'Books and words',
  'Art and music',
  'Food',
  'Sport and games',
];
