import type { SubmissionFile } from '@gamemark/runner/files';
import { C_COMMENTS, isInPackage, stringsAndComments, textOf } from '@gamemark/runner/files';

/** The words that a submission holds, as written. */
export interface WordSources {
  /** Runs of words that look like a list: an array of literals, a string to be split, a data file. */
  lists: string[][];
  /** Words that are a whole literal, outside any list: the cases of a `switch`, the keys of a map. */
  singles: string[];
  /** The words of messages. */
  others: string[];
  /** A draw may run past the end of a list, or meet an empty entry, which only many launches show. */
  mayDrawUnlisted?: boolean;
  /** It draws in more than one place, so an ending may name another word than the one played. */
  drawsTwice?: boolean;
}

const SOURCE = /\.(?:java|py|ipynb|c|cc|cpp|cxx|h|hpp|js|mjs|cjs|ts|rb|go|rs|cs|kt|sh)$/i;
const DATA = /(?:\.(?:txt|csv|tsv|dat|data|json|lst|list|dic|dict|words|in)|(?:^|\/)[^./]+)$/i;
const NOT_DATA =
  /(?:^|\/)(?:readme|licen[cs]e|makefile|package(?:-lock)?\.json|requirements|cmakelists|\.)[^/]*$/i;
const LONG_STRINGS = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|`[^`]*`?/;
const C_LIKE = stringsAndComments(C_COMMENTS, LONG_STRINGS);
const HASH_COMMENTS = stringsAndComments(/#.*/, LONG_STRINGS);
/** Between two literals of one list: a comma, or the end of one call that adds a word and the start of the next. */
const NEXT_ITEM = /^\s*(?:,|\)\s*;?\s*[\w.]+\(|;?\s*\w+\[\d+\]\s*=)\s*$/;
const JOINS_NEXT = /^[\s+\\]*["']/;
const ENTRY = /^[\p{L}\p{N}][\p{L}\p{N}' -]*[\p{L}\p{N}]$/u;
const INCLUSIVE_RANGE =
  /randint\(\s*\d+\s*,\s*(?:len\(\w+\)|[a-z_]\w*)\s*\)|Math\.(?:round|ceil)\(\s*Math\.random|(?:length|size\(\)|len\(\w+\))\s*\+\s*1\b|(?:nextInt|randrange)\([^\n;]{1,40}\)\s*\+\s*1\b|rand\(\)\s*%\s*\w+\s*\+\s*1\b/;
const WRITTEN_BOUND =
  /randint\(\s*\d+\s*,\s*(\d+)|(?:nextInt\(|randrange\(|rand\(\)\s*%|random\(\)\s*\*)\s*(\d+)/g;
const EMPTY_LITERAL = /["'],\s*(?:""|'')\s*[,\]}]/;
/** Ways of reading a file that make one more entry of what follows its last separator. */
const KEEPS_LAST_PIECE = /\.split\(\s*["'`/][^ ]|\bf?eof\s*\(/;
const EMPTY_ENTRY = /^[ \t]*\r?\n|,\s*,/m;
const DRAWS = [/\b(?:choice|randint|randrange|nextInt|rand|random)\(/g, /\bnew \w*Word\w*\(\)/g];
const WORDS = /[\p{L}\p{N}]{2,}/gu;

export function findWords(files: readonly SubmissionFile[], encoding?: string): WordSources {
  const sources: WordSources = { lists: [], singles: [], others: [] };
  const [codes, data]: [string[], string[]] = [[], []];
  for (const file of files.filter(({ path }) => !isInPackage(path))) {
    const { path, bytes } = file;
    if (SOURCE.test(path)) {
      codes.push(textOf(file, encoding));
      readSource(codes.at(-1) ?? '', /\.(?:py|ipynb|rb|sh)$/i.test(path), sources);
    } else if (DATA.test(path) && !NOT_DATA.test(path) && !bytes.includes(0)) {
      data.push(textOf(file, encoding));
      readData(data.at(-1) ?? '', sources);
    }
  }
  const drawsTwice = DRAWS.some((draw) => (codes.join('\n').match(draw)?.length ?? 0) > 1);
  const mayDrawUnlisted =
    data.some((text) => EMPTY_ENTRY.test(text)) ||
    codes.some(
      (code) =>
        EMPTY_LITERAL.test(code) ||
        (KEEPS_LAST_PIECE.test(code) && data.some((text) => /[\n,]$/.test(text))) ||
        mayOverrun(code, sources.lists),
    );
  return { ...sources, drawsTwice, mayDrawUnlisted };
}

function mayOverrun(code: string, lists: readonly string[][]): boolean {
  const bounds = [...code.matchAll(WRITTEN_BOUND)].map(([, last, count]) =>
    last ? Number(last) + 1 : Number(count),
  );
  const isJustOver = (bound: number): boolean =>
    lists.some(({ length }) => bound > length && bound <= length + 2) &&
    !lists.some(({ length }) => length === bound);
  return INCLUSIVE_RANGE.test(code) || bounds.some(isJustOver);
}

function readSource(code: string, hasHashComments: boolean, { lists, singles, others }: WordSources): void {
  let run: string[] = [];
  const endRun = (): void => {
    if (run.length > 1) lists.push(run);
    else singles.push(...run);
    run = [];
  };
  let joined: string[] = [];
  let between = '';
  let end = 0;
  for (const { 0: whole, 1: quoted, index } of code.matchAll(hasHashComments ? HASH_COMMENTS : C_LIKE)) {
    between += code.slice(end, index);
    end = index + whole.length;
    if (quoted === undefined) continue;
    const text = quoted.replace(/^["'`]+|["'`]+$/g, '').replace(/\\[nrt]/g, '\n');
    const words = [...joined, ...(text.match(WORDS) ?? [])];
    // A long list to be split is often written as several literals in a row.
    joined = / $/.test(text) && JOINS_NEXT.test(code.slice(end, end + 200)) ? words : [];
    if (joined.length > 0) continue;
    const isSplit =
      words.length > 2 && /^\s*\)?\s*(?:\.trim\(\)|\.strip\(\))?\.split\b/.test(code.slice(end, end + 40));
    // A stray space or sign does not end a list.
    const isWordlike =
      ENTRY.test(text) ||
      (run.length > 0 && NEXT_ITEM.test(between) && words.length === 1 && !text.includes('\n'));
    const isEntry = !isSplit && isWordlike && words.length <= 3 && !/print|puts|log\(|cout/.test(between);
    if (!isEntry || !NEXT_ITEM.test(between)) endRun();
    if (isSplit) lists.push(words);
    else if (isEntry) run.push(text);
    else for (const word of words) others.push(word);
    between = '';
  }
  endRun();
}

function readData(text: string, sources: WordSources): void {
  const lines = text
    .split('\n')
    .filter((line) => !/^\s*(?:#|\/\/)|:\s*$/.test(line))
    .map((line) => line.match(/[\p{L}\p{N}][\p{L}\p{N}'-]*[\p{L}\p{N}]/gu) ?? [])
    .filter((entries) => entries.length > 0);
  // A title or a count may stand above the words.
  const words = lines
    .flat()
    .filter((entry, index) => !/^\d+$/.test(entry) && !(index < 2 && /^(?:word|list)/i.test(entry)));
  const isPlainList =
    !text.includes('{') && (lines.length === 1 || lines.every((entries) => entries.length === 1));
  if (isPlainList) sources.lists.push(words);
  // With clues or categories beside them, we cannot tell which are the words. A line may be a phrase too.
  else
    sources.singles = [
      ...sources.singles,
      ...words,
      ...[...text.split(/[\r\n,;:|\t"]+/), ...text.replace(/[,.!?]/g, '').split(/[\r\n]+/)].filter((entry) =>
        ENTRY.test(entry),
      ),
    ];
}
