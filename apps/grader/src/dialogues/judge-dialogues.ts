import type { DialoguesAssignment, MarkedDialogue } from '@gamemark/assignments';
import { parseTranscript } from '@gamemark/engine';
import type { Patience, Program } from '../converse/conversation.ts';
import { fail, skipped, type Verdict, type Verdicts } from '../judge/verdict.ts';
import { type Comparison, compareDialogue, isFollowed } from './compare.ts';
import { explainComparison } from './explain.ts';
import { Matcher } from './matcher.ts';
import { type Played, playDialogue } from './play-dialogue.ts';

/** After this many hangs without a single pass, no more dialogues get the full limits. */
const MOST_HANGS = 2;

export async function judgeDialogues(assignment: DialoguesAssignment, program: Program): Promise<Verdicts> {
  const judge = new DialogueJudge(assignment, program);
  // Hidden ones go last: nothing that they leave behind can show in feedback, or change a visible verdict.
  await judge.judgeAll(assignment.dialogues.filter(({ hidden }) => !hidden));
  await judge.judgeAll(assignment.dialogues.filter(({ hidden }) => hidden));
  return judge.verdicts;
}

/** Knows the lines that students can see, and no hidden line but the dialogue's own. */
function matcherFor({ strictness, samples }: DialoguesAssignment, { text }: MarkedDialogue): Matcher {
  return new Matcher(strictness, [text, ...samples.map((sample) => sample.text)]);
}

export async function playAndCompare(
  assignment: DialoguesAssignment,
  dialogue: MarkedDialogue,
  program: Program,
  patience?: Patience,
): Promise<{ played: Played; comparison: Comparison }> {
  const matcher = matcherFor(assignment, dialogue);
  const compare = (played: Played): Comparison => compareDialogue(dialogue, played, matcher);
  const isSettled = (soFar: Played): boolean => isFollowed(compare(soFar));
  const played = await playDialogue(program, typedIn(dialogue), { patience, isSettled });
  return { played, comparison: compare(played) };
}

function typedIn({ text }: { text: string }): string[] {
  return parseTranscript(text).exchanges.map(({ typed }) => typed);
}

class DialogueJudge {
  readonly verdicts: Verdicts = {};
  /** What was typed before a limit was reached. `undefined` stands for the end of the input. */
  private readonly hangs: { id: string; typed: (string | undefined)[] }[] = [];

  constructor(
    private readonly assignment: DialoguesAssignment,
    private readonly program: Program,
  ) {}

  async judgeAll(dialogues: readonly MarkedDialogue[]): Promise<void> {
    const cutOff: MarkedDialogue[] = [];
    for (const dialogue of dialogues)
      if (!(await this.judge(dialogue, this.hangs.length > 0 ? 'brief' : 'full'))) cutOff.push(dialogue);
    // A program may only be slow on these, so they get the full limits, unless it does nothing but hang.
    for (const dialogue of cutOff) {
      const works = Object.values(this.verdicts).some(({ status }) => status === 'pass');
      if (works || this.hangs.length < MOST_HANGS) await this.judge(dialogue, 'full');
      else this.verdicts[dialogue.id] = skipped(this.hangs[0]?.id as string);
    }
  }

  /** False when brief patience ran out before there was a verdict. */
  private async judge(dialogue: MarkedDialogue, patience: Patience): Promise<boolean> {
    const lines = typedIn(dialogue);
    const sameHang = this.hangs.find(({ typed }) => typed.every((line, index) => line === lines[index]));
    if (sameHang) {
      this.verdicts[dialogue.id] = dialogue.hidden
        ? { ...HIDDEN_FAILURE, isBreak: true }
        : skipped(sameHang.id);
      return true;
    }
    const { played, comparison } = await playAndCompare(this.assignment, dialogue, this.program, patience);
    if (played.ending?.kind === 'limit') {
      if (patience === 'brief' && ['cpu', 'wall'].includes(played.ending.limit)) return false;
      const typed = played.transcript.exchanges.map((exchange) => exchange.typed);
      this.hangs.push({
        id: dialogue.id,
        typed: played.afterInput === undefined ? typed : [...typed, undefined],
      });
    }
    const verdict = explainComparison(comparison, played.ending);
    this.verdicts[dialogue.id] =
      dialogue.hidden && verdict.status !== 'pass'
        ? { ...HIDDEN_FAILURE, isBreak: verdict.isBreak }
        : verdict;
    return true;
  }
}

const HIDDEN_FAILURE: Verdict = fail(
  'The program did not follow this dialogue, which your instructor keeps hidden. Read the handout again, and try other inputs.',
);
