export const playPath = (game: string, id: string): string => `/${game}/play/${id}`;
