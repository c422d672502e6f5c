import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the examples in the library’s page print what their comments say', () => {
  const examples = Array.from(
    readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs),
    ([, code]) => code,
  );
  expect(examples.length).toBeGreaterThan(0);
  for (const code of examples) {
    const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`);
    const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8', env: {} });
    expect(printed).toBe(promised.join(''));
  }
});
