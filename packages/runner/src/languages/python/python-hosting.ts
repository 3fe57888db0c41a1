// Which Python programs can be launched as forks of one interpreter: those that write no file, start
// nothing, and reach their input only through `input` and `sys.stdin`.
import type { Source } from '../../build/language.ts';
import { stemOf } from '../../build/sources.ts';

const FREE_MODULES = new Set(
  'random secrets string re math collections itertools functools operator copy enum typing dataclasses abc textwrap json csv time datetime __future__'.split(
    ' ',
  ),
);

/** Modules of which only these names may be used. */
const IN_PART = new Map([
  ['sys', /^(exit|argv|stdin|stdout|stderr)$/],
  ['os', /^(path|name|sep|linesep|urandom|getpid)$/],
]);

/** The host has imported these already, so a student's file of that name would not take their place. */
const PRELOADED = /^(random|math|bisect|hashlib|warnings|itertools|operator|types|io|os|sys|abc|stat)$/;

// Their repeats are bounded, so that no source makes them slow.
const IMPORT = /^[ \t]*(?:from +(\w+) +)?import ([\w, ]{1,200}|\*)[ \t]{0,200}$/gm;
const OPEN_TO_READ =
  /\bopen\((?!\s*\d)[^,()*=]{0,200}(?:\((?:[^()]|\([^()]*\)){0,200}\))?(?:, ?(?:mode ?= ?)?(["'])r[tb]?\1)?(?:, ?(?:encoding|newline|errors) ?=[^,()]{0,40}){0,3}\)/g;

/** What is left of these, once plain imports and reads are set aside, needs a process of its own. */
const BARRED = new RegExp(
  [
    String.raw`\b(import|open)\b(?=[ \t]*[\w(*\\])|\b(eval|exec|getattr|globals|vars|breakpoint)\s*\(`,
    '__(import|del|builtins|stdin|stdout|loader|spec)__',
    String.raw`\.(fileno|buffer|reconfigure|detach)\b|\bstd(in|out|err)\s*=|\/dev\/|\/proc\/`,
  ].join('|'),
);

export function canBeForked(sources: readonly Source[]): boolean {
  const own = new Set(sources.filter(({ path }) => path.endsWith('.py')).map(({ path }) => stemOf(path)));
  if ([...own].some((name) => PRELOADED.test(name))) return false;
  // Some releases run such a file, although `compile` refuses its text.
  if (sources.some(({ text }) => text.includes('\0'))) return false;
  const isFree = (module: string): boolean => own.has(module) || FREE_MODULES.has(module);
  return sources.every(({ code }) => {
    const rest = code.replace(IMPORT, (line, from: string | undefined, list: string) => {
      const names = list.split(',').map((name) => name.trim());
      const isPlain = from
        ? isFree(from) || names.every((name) => IN_PART.get(from)?.test(name))
        : names.every((name) => isFree(name.split(/\s/, 1).join()) || IN_PART.has(name));
      return isPlain ? '' : line;
    });
    const uses = [...rest.matchAll(/\b(sys|os)\s*\.\s*(\w+)/g)];
    return (
      uses.every(([, module = '', name = '']) => IN_PART.get(module)?.test(name)) &&
      !BARRED.test(rest.replace(OPEN_TO_READ, ''))
    );
  });
}
