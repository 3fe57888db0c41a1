import { availableParallelism, loadavg } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { parseTemplate } from '@gamemark/engine';

/** Milliseconds of quiet that end a reply, by how its text ends: without and with pauses in the source. */
const QUIET = {
  /** A known prompt after words that are new, so more output may yet follow. */
  news: [8, 8],
  /** An ending seen before, though not often enough to trust, or also seen in mid-reply. */
  familiar: [40, 1200],
  stated: [50, 100],
  question: [100, 1200],
  other: [300, 3300],
  nothing: [1500, 3300],
} as const;

const TAIL_LENGTH = 2000;
const MAX_REMEMBERED = 500;

/** What one program's replies end with, learnt across its launches. */
export class Prompts {
  /** Whether it has waited for input with a timer running, so that the kernel cannot tell. */
  hasStandingTimer = false;
  private readonly stated: RegExp[];
  /** How many replies each ending has closed. */
  private readonly endings = new Map<string, number>();
  /** Endings that have also been followed by more output. */
  private readonly unreliable = new Set<string>();
  private readonly replies = new Set<string>();
  private readonly words = new Set<string>();
  private silences = 0;
  private wasSilent = false;

  constructor(
    templates: readonly string[],
    private readonly mayPause: boolean,
  ) {
    this.stated = templates.filter((template) => /\w/.test(template)).map(statedPattern);
  }

  /** How long the output must be quiet before `reply` counts as whole. */
  patience(reply: string): number {
    const tail = tailOf(reply);
    const shape = shapeOf(tail);
    if (shape.trim() === '') return this.quiet(this.silences >= 2 ? 'other' : 'nothing');
    const kind = this.kindOf(tail);
    const endings = endingsOf(shape);
    const needed = kind === 'other' ? 2 : 1;
    if (endings.some((ending) => this.timesSeen(ending) >= needed && !this.unreliable.has(ending)))
      return wordsOf(tail).every((word) => this.words.has(word)) ? 0 : this.quiet('news');
    const isFamiliar = endings.some((ending) => this.timesSeen(ending) > 0);
    return Math.min(this.quiet(kind), isFamiliar ? this.quiet('familiar') : Infinity);
  }

  learn(reply: string): void {
    const tail = tailOf(reply);
    const shape = shapeOf(tail);
    const isSilent = shape.trim() === '';
    // An empty reply that is followed by output was a real wait for input, and not a hang.
    if (this.wasSilent && !isSilent) this.silences++;
    this.wasSilent = isSilent;
    if (isSilent) return;
    for (const word of wordsOf(tail)) this.words.add(word);
    if (!this.replies.has(shape)) {
      if (this.replies.size < MAX_REMEMBERED) this.replies.add(shape);
      for (const ending of this.endings.keys()) if (goesOnAfter(shape, ending)) this.unreliable.add(ending);
    }
    for (const ending of endingsOf(shape)) {
      if (!this.endings.has(ending)) {
        if (this.endings.size >= MAX_REMEMBERED) continue;
        if ([...this.replies].some((seen) => goesOnAfter(seen, ending))) this.unreliable.add(ending);
      }
      this.endings.set(ending, this.timesSeen(ending) + 1);
    }
  }

  private timesSeen(ending: string): number {
    return this.endings.get(ending) ?? 0;
  }

  private kindOf(tail: string): 'stated' | 'question' | 'other' {
    const line = tail.trimEnd().split('\n').at(-1) ?? '';
    if (this.stated.some((pattern) => pattern.test(line))) return 'stated';
    return /\?\s*$|[:>)\]] *$/.test(tail.slice(-80)) ? 'question' : 'other';
  }

  private quiet(kind: keyof typeof QUIET): number {
    const quiet = QUIET[kind][this.mayPause ? 1 : 0];
    // Only the part that allows for being kept off the processor grows with the load.
    return quiet + Math.min(quiet, 300) * (loadFactor() - 1);
  }
}

/** How many times slower than usual a program may run just now. */
export function loadFactor(): number {
  return Math.min(Math.max((loadavg()[0] ?? 0) / availableParallelism(), 1), 4);
}

function statedPattern(template: string): RegExp {
  const words = parseTemplate(template).flatMap((part) =>
    'text' in part ? (part.text.match(/\w+/g) ?? []) : ['.{0,40}'],
  );
  return new RegExp(`${words.join('\\W*')}[^\\w]*$`, 'i');
}

/** A reply starts a line, and a long one is known by its end. */
function tailOf(reply: string): string {
  return stripVTControlCharacters(`\n${reply.slice(-TAIL_LENGTH)}`).replaceAll('\r', '');
}

/** The text with what changes from turn to turn, its counters and blanks, made alike. */
function shapeOf(tail: string): string {
  return tail.replace(/\d+/g, '0').replace(/(?:\b[a-z]\b|_)(?: ?(?:\b[a-z]\b|_))+|[a-z]*_[a-z_]*/gi, '_');
}

/** The last line, the last two, and the last few words of a long line, each with the space after it. */
function endingsOf(shape: string): string[] {
  const end = shape.trimEnd().length;
  const line = shape.lastIndexOf('\n', end - 1);
  const starts = [line, shape.lastIndexOf('\n', line - 1), Math.max(line, end - 20)];
  return [...new Set(starts.map((start) => shape.slice(Math.max(start, 0))))];
}

function goesOnAfter(shape: string, ending: string): boolean {
  return shape.slice(0, -1).includes(ending);
}

/** Words and single digits: a first "5 perfect" is news, but a rising guess number is not. */
function wordsOf(tail: string): string[] {
  return tail.match(/\b(?:[a-z]{3,}|\d)\b/gi) ?? [];
}
