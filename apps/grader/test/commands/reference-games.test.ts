import { builtInNames } from '@gamemark/assignments';
import { productPath } from '@gamemark/games';
import { execa } from 'execa';
import { expect, test } from 'vitest';

test.concurrent.each(builtInNames())(
  'gamemark-play earns every logic and wording point on %s',
  async (name) => {
    const command = `node bin/gamemark-play.js ${name}`;
    const { stdout, exitCode } = await execa({
      cwd: productPath(),
      reject: false,
    })`node bin/gamemark.js check ${name} --cmd ${command} --format json`;
    const { checks, score, maxScore } = JSON.parse(stdout);
    const played = checks.filter(({ group }) => group === 'logic' || group === 'wording');
    expect(played.filter(({ status }) => status !== 'pass')).toEqual([]);
    expect(played.length).toBeGreaterThan(10);
    expect([exitCode, score]).toEqual([0, maxScore]);
  },
);
