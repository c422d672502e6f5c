import { zop as definition } from '../../games/zop/round/definition.ts';
import { type Command, randomFrom, readFlags } from '../command.ts';
import { greet, runMenu, withGoodbye } from '../menu.ts';
import { say, sayWrapped, styled } from '../output.ts';
import { SaveFile } from '../save-file.ts';
import { guideTo } from './guide.ts';
import { playLevels } from './levels.ts';

const TAGLINE = 'A quiz in three levels, from Novice to Zop.';

const GUIDES = [
  { flag: 'rules', title: 'Rules' },
  { flag: 'instructions', title: 'Instructions' },
  { flag: 'difficulties', title: 'Difficulties' },
] as const;

function printGuides(guides: readonly (typeof GUIDES)[number][]): void {
  for (const [index, { title }] of guides.entries()) {
    if (index > 0) say();
    say(styled(title, 'bold'));
    for (const line of guideTo(title)) sayWrapped(line);
  }
}

export const zop: Command = {
  name: 'zop',
  summary: 'Play the quiz',
  help: `Usage: rainy-day zop [OPTIONS]

${TAGLINE}

  -r, --rules          Print the rules
  -i, --instructions   Print the instructions
  -d, --difficulties   Print the difficulties
  --seed N             Deal the same questions each time`,
  async run(args) {
    const { values } = readFlags(args, {
      rules: { type: 'boolean', short: 'r' },
      instructions: { type: 'boolean', short: 'i' },
      difficulties: { type: 'boolean', short: 'd' },
      seed: { type: 'string' },
    });
    const asked = GUIDES.filter(({ flag }) => values[flag]);
    if (asked.length > 0) return printGuides(asked);

    const random = randomFrom(values.seed);
    const saves = new SaveFile(definition);
    const seen = new Map<string, number>();
    const more = GUIDES.map((guide, index) => ({
      key: 3 + index,
      label: guide.title,
      act() {
        say();
        printGuides([guide]);
      },
    }));
    greet(definition.name, TAGLINE);
    await withGoodbye(saves, () => runMenu(saves, { start: () => playLevels(saves, seen, random), more }));
  },
};
