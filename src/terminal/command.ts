import { type ParseArgsConfig, parseArgs } from 'node:util';
import { type Random, seededRandom } from '../engine/random.ts';
import type { Result } from '../engine/result.ts';

export interface Command {
  readonly name: string;
  /** One line for the list of commands. */
  readonly summary: string;
  readonly help: string;
  run(args: readonly string[]): Promise<void>;
}

/** The command could not do what was asked. The message is for the user. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line itself is wrong. */
export class UsageError extends Failure {
  override readonly exitCode = 2;
}

export const codeOf = (error: unknown): unknown => (error instanceof Error && 'code' in error ? error.code : undefined);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

type Flags<Options> = { args: string[]; options: Options; allowPositionals: boolean };

export function readFlags<const Options extends ParseArgsConfig['options']>(
  args: readonly string[],
  options: Options,
  { allowPositionals = false }: { allowPositionals?: boolean } = {},
): ReturnType<typeof parseArgs<Flags<Options>>> {
  try {
    return parseArgs({ args: [...args], options, allowPositionals });
  } catch (error) {
    // Node’s first sentence names the flag. The rest is advice that does not fit this command.
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

/** For a value made from flags: a refusal becomes a usage error. */
export function orUsageError<T>(result: Result<T>): T {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

export function wholeNumber(flag: string, typed: string): number {
  if (!/^\d+$/.test(typed)) throw new UsageError(`${flag} takes a whole number, not “${typed}”.`);
  return Number(typed);
}

export function oneOf<Choice extends string>(flag: string, choices: readonly Choice[], typed: string): Choice {
  const choice = choices.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (!choice) throw new UsageError(`${flag} takes one of ${choices.join(', ').toLowerCase()}, not “${typed}”.`);
  return choice;
}

export const randomFrom = (seed: string | undefined): Random =>
  seed === undefined ? Math.random : seededRandom(wholeNumber('--seed', seed));
