/** A board as both players see it. */
export interface Position {
  /**
   * One string for each row: `.` is hidden, `F` a found mine, `0` to `8` a clue that counts found mines too, and `?`
   * an opened cell on a board without clues.
   */
  readonly rows: readonly string[];
  /** The board's total, found mines included. */
  readonly mines: number;
}

/** All that the player to move knows. The layout is no part of it, so the computer cannot cheat. */
export interface Turn extends Position {
  readonly scores: readonly [own: number, rival: number];
  /** Whether finding a mine keeps the turn. */
  readonly extraTurn: boolean;
  /** Which bombs are unspent. Left out, there are none. */
  readonly bombs?: { readonly size: 3 | 5; readonly own: boolean; readonly rival: boolean };
}
