/** “1 question”, “20,000 questions”. */
export const questionsCount = (count: number): string =>
  `${count.toLocaleString('en-GB')} ${count === 1 ? 'question' : 'questions'}`;
