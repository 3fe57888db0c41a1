import type { DialoguesAssignment, MarkedDialogue } from '@gamemark/assignments';
import { parseTranscript } from '@gamemark/engine';
import type { Program } from '../converse/conversation.ts';
import { fail, skipped, type Verdict, type Verdicts } from '../judge/verdict.ts';
import { compareDialogue } from './compare.ts';
import { explainComparison } from './explain.ts';
import { Matcher } from './matcher.ts';
import { type Played, playDialogue } from './play-dialogue.ts';

/** Once a program has hung, a reply gets this many milliseconds on the first try. */
const SHORT_PATIENCE = 1000;

export async function judgeDialogues(assignment: DialoguesAssignment, program: Program): Promise<Verdicts> {
  const judge = new DialogueJudge(assignment, program);
  // Hidden ones go last: nothing that they leave behind can show in feedback, or change a visible verdict.
  await judge.judgeAll(assignment.dialogues.filter(({ hidden }) => !hidden));
  await judge.judgeAll(assignment.dialogues.filter(({ hidden }) => hidden));
  return judge.verdicts;
}

/** Knows the lines that students can see, and no hidden line but the dialogue's own. */
export function matcherFor({ strictness, samples }: DialoguesAssignment, { text }: MarkedDialogue): Matcher {
  return new Matcher(strictness, [text, ...samples.map((sample) => sample.text)]);
}

export function typedIn({ text }: { text: string }): string[] {
  return parseTranscript(text).exchanges.map(({ typed }) => typed);
}

class DialogueJudge {
  readonly verdicts: Verdicts = {};
  private readonly hangs: { id: string; typed: string[] }[] = [];

  constructor(
    private readonly assignment: DialoguesAssignment,
    private readonly program: Program,
  ) {}

  async judgeAll(dialogues: readonly MarkedDialogue[]): Promise<void> {
    const cutOff: MarkedDialogue[] = [];
    for (const dialogue of dialogues) {
      if (!(await this.judge(dialogue, this.hangs.length > 0 ? SHORT_PATIENCE : undefined)))
        cutOff.push(dialogue);
    }
    // A program that works elsewhere may only be slow on these, so it gets full time until it hangs again.
    const works = Object.values(this.verdicts).some(({ status }) => status === 'pass');
    const hangsBefore = this.hangs.length;
    for (const dialogue of cutOff) {
      if (works && this.hangs.length === hangsBefore) await this.judge(dialogue);
      else this.verdicts[dialogue.id] = skipped(this.hangs[0]?.id as string);
    }
  }

  /** False when patience ran out before there was a verdict. */
  private async judge(dialogue: MarkedDialogue, patience?: number): Promise<boolean> {
    const lines = typedIn(dialogue);
    const sameHang = this.hangs.find(({ typed }) => typed.every((line, index) => line === lines[index]));
    if (sameHang) {
      this.verdicts[dialogue.id] = dialogue.hidden ? HIDDEN_FAILURE : skipped(sameHang.id);
      return true;
    }
    const played = await playDialogue(this.program, lines, patience);
    if (played.isCutOff) return false;
    if (hasHung(played))
      this.hangs.push({ id: dialogue.id, typed: lines.slice(0, played.transcript.exchanges.length) });
    const comparison = compareDialogue(dialogue, played, matcherFor(this.assignment, dialogue));
    const verdict = explainComparison(comparison, played.ending);
    this.verdicts[dialogue.id] = dialogue.hidden && verdict.status !== 'pass' ? HIDDEN_FAILURE : verdict;
    return true;
  }
}

const HIDDEN_FAILURE: Verdict = fail(
  'The program did not follow this dialogue, which your instructor keeps hidden. Read the handout again, and try other inputs.',
);

function hasHung({ ending, afterInput }: Played): boolean {
  return (
    afterInput === undefined &&
    ending?.kind === 'limit' &&
    (ending.limit === 'cpu' || ending.limit === 'wall')
  );
}
