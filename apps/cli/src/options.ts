import { parseArgs } from 'node:util';
import { builtInNames } from '@gamemark/assignments';
import { InputError } from '@gamemark/engine';

export interface Options {
  assignment: string;
  seed?: number;
  secret?: string;
}

// Node's own parser, as loading yargs would double the wait for the first prompt.
const OPTIONS = {
  seed: { type: 'string' },
  secret: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

export function readOptions(args: string[]): Options | 'help' | 'version' {
  const { values, positionals } = parse(args);
  if (values.help) return 'help';
  if (values.version) return 'version';
  const [assignment, extra] = positionals;
  if (assignment === undefined) throw new InputError(`Name an assignment.\n\n${usage()}`);
  if (extra !== undefined)
    throw new InputError(`Unexpected "${extra}". Put quotes around a secret or a path that has spaces.`);
  if (values.seed !== undefined && !/^\d{1,15}$/.test(values.seed))
    throw new InputError(`--seed must be a whole number, not "${values.seed}".`);
  return {
    assignment,
    secret: values.secret,
    seed: values.seed === undefined ? undefined : Number(values.seed),
  };
}

export function usage(): string {
  return `gamemark-play <assignment> [--seed N] [--secret TEXT]

Plays an assignment's game as a perfect student would hand it in.

  <assignment>   ${builtInNames().join(', ')},
                 or the path of an assignment file or its folder
  --seed N       Draw the same secrets each time
  --secret TEXT  Use this secret in every game, such as "0 4 2 2 0" or melody
`;
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [problem] = (error as Error).message.split('. ');
    throw new InputError(`${problem}. Run "gamemark-play --help" for the options.`);
  }
}
