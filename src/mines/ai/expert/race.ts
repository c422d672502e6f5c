import type { Utility } from './lookahead.ts';

/** The final margin strays from what was expected by about this many times the root of the mines left. */
const SPREAD = { keepsTurn: 1.25, passesTurn: 0.7 };
/** Once the winner is known, each mine still counts for something. */
const PRIDE = 0.001;

/**
 * Runs from −1 for a certain loss to 1 for a certain win. Playing for that, and not for the most mines, makes Expert
 * gamble when it is behind and play safe when it is ahead.
 */
export function race(extraTurn: boolean): Utility {
  const spread = extraTurn ? SPREAD.keepsTurn : SPREAD.passesTurn;
  return (lead, margin, minesLeft) => {
    const expected = lead + margin;
    if (minesLeft === 0 || Math.abs(lead) > minesLeft) return Math.sign(lead) + PRIDE * expected;
    // Scaled so, the hyperbolic tangent is close to the normal distribution.
    return Math.tanh((0.85 * expected) / (spread * Math.sqrt(minesLeft))) + PRIDE * expected;
  };
}
