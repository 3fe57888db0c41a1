import { createHash } from 'node:crypto';
import type { PreparedStrategy } from '../bench/benchmark.ts';
import { holdOut } from '../hangman/hold-out.ts';
import { DEFAULT_EFFORT, HANGMAN_STRATEGIES } from '../hangman/strategies.ts';
import { readWordList } from '../hangman/word-list.ts';
import { bench } from './bench.ts';
import type { BenchHangmanOptions } from './bench-arguments.ts';
import { builtIn, moduleNamed } from './strategy-names.ts';

export async function benchHangman(options: BenchHangmanOptions): Promise<void> {
  const { holdOut: share, split = 'word', misses: missLimit, effort = DEFAULT_EFFORT } = options;
  const words = await readWordList(options.words);
  const lists =
    share === undefined ? { known: words, secrets: words } : holdOut(words, share, split, options.seed);
  const setup = {
    briefing: { words: lists.known, missLimit, heldOut: share !== undefined },
    secrets: lists.secrets,
  };

  function prepare(name: string): PreparedStrategy {
    const file = moduleNamed(name);
    const megabytes = 70 + words.length * 4e-4;
    if (file) return { match: { game: 'hangman', setup, strategy: { file } }, seconds: undefined, megabytes };
    return {
      match: { game: 'hangman', setup, strategy: name === 'search' ? { name, effort } : { name } },
      seconds: builtIn(name, HANGMAN_STRATEGIES).secondsPerWord * words.length,
      megabytes,
    };
  }

  await bench(
    {
      game: 'hangman',
      rules: {
        missLimit,
        words: words.length,
        wordsDigest: createHash('sha256').update(words.join('\n')).digest('hex').slice(0, 12),
        ...(share !== undefined && { holdOut: share, split }),
      },
      secrets: Int32Array.from(lists.secrets.keys()),
      nameOf: (secret) => lists.secrets[secret] as string,
      usualStrategies: ['frequency', 'candidates', share === undefined ? 'entropy' : 'ngram'],
      prepare,
    },
    options,
  );
}
