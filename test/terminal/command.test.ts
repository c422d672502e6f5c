import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMAND, newUser } from './command.ts';

test('with no arguments, 1 leads to the games in the terminal', async () => {
  const { out, code } = await newUser().run([], ['1', '1', '9']);
  expect(out).toMatch(/\(1\) Play in the terminal\n.*\(2\) Play in the browser[\s\S]*Welcome to Mine Sweeper/);
  expect(code).toBe(0);
});

test.each([['3'], [''], ['yes']])('with no arguments, “%s” exits', async (typed) => {
  const { out, code } = await newUser().run([], [typed, '1']);
  expect(out).toMatch(/Goodbye!\n$/);
  expect(code).toBe(0);
});

test('it tells its version, and helps with each command', async () => {
  const { run } = newUser();
  expect(await run(['--version'])).toEqual({ out: `${version}\n`, err: '', code: 0 });
  const help = await run(['--help']);
  for (const name of ['serve', 'mines', 'zop', 'bowl']) {
    expect(help.out).toContain(`  ${name} `);
    expect(await run([name, '-h'])).toEqual({
      out: expect.stringContaining(`Usage: rainy-day ${name}`),
      err: '',
      code: 0,
    });
  }
});

test.each([
  ['chess', 'There is no command “chess”'],
  ['--loud', '--loud'],
  ['zop extra', 'extra'],
  ['mines --board huge', 'classic, pocket, flags'],
  ['mines --size big', 'such as 10x8'],
  ['mines --size 99x4', 'from 4 to 30'],
  ['mines --mines 42', 'from 1 to 41 mines'],
  ['mines --computer genius', 'easy, medium, hard, expert'],
  ['mines --computer easy --player Ann --player Bo', 'two players'],
  ['mines --player Ann --player ANN', 'Two players are called'],
  ['bowl --ask --json', 'do not go with'],
  ['serve --port', '--port'],
  ['serve --port 80a', 'whole number'],
  ['serve --port 70000', 'up to 65535'],
])('“%s” is a usage error that names its cause', async (args, cause) => {
  expect(await newUser().run(args.split(' '))).toEqual({ out: '', err: expect.stringContaining(cause), code: 2 });
});

test('a pipe gets no colour unless it is forced, and NO_COLOR has the last word', async () => {
  const { run } = newUser();
  expect((await run(['zop', '-r'])).out).not.toContain('\x1b');
  expect((await run(['zop', '-r'], [], { FORCE_COLOR: '1' })).out).toContain('\x1b[1mRules');
  expect((await run(['zop', '-r'], [], { FORCE_COLOR: '1', NO_COLOR: '1' })).out).not.toContain('\x1b');
});

test('what users type cannot reach the terminal as control codes, or break a line of the log', async () => {
  const user = newUser();
  const odd = 'A\x1b[2J\x9b\x07\u202eB';
  const runs = [
    await user.run(['mines', '--player', `${odd}\nC`], ['1', odd, 'resign']),
    await user.run(['bowl', odd]),
    await user.run([odd]),
  ];
  const everything = runs.map(({ out, err }) => out + err).join('') + user.read('log.txt');
  expect(everything.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(user.log()).toHaveLength(2);
});

test('it ends quietly when its reader goes away', async () => {
  const { child, hear, end } = newUser().open(['mines']);
  await hear(/Choose: $/);
  child.stdout.destroy();
  expect(await end(['1', 'a1', 'b1'])).toMatchObject({ err: '', code: 0 });
});

test('Exit ends it even while its input is held open', async () => {
  const { type, ended } = newUser().open(['mines']);
  await type('9', /Goodbye/);
  expect((await ended).code).toBe(0);
});

test('the built package imports its run-time dependencies and nothing else, and has no browser storage', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = readdirSync('lib').filter((file) => file.endsWith('.js'));
  const code = files.map((file) => readFileSync(`lib/${file}`, 'utf8')).join('\n');
  const imports = code.matchAll(/(?:^import .* from |import\()"(?!node:|\.)((?:@[^/"]+\/)?[^/"]+)/gm);
  expect(new Set(Array.from(imports, ([, name]) => name))).toEqual(new Set(Object.keys(dependencies)));
  expect(code).not.toContain('indexedDB');
  expect(readFileSync(COMMAND, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});
