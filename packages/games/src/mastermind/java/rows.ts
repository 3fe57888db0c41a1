import { type Code, randomSecret, sameCode } from '@gamemark/engine/mastermind';
import { type Argument, asNumbers, type Inspection, type JavaCall, Trial } from '@gamemark/referee/java';
import type { JavaClass, Member } from '@gamemark/runner/class-files';
import { isStatic, isWholeNumber, membersOf, takes } from '@gamemark/runner/class-files';
import type { RowEvidence } from '../assignment/java-behaviours.ts';
import { colorRangeOf, type MastermindAssignment } from '../assignment/spec.ts';

export type RowInspection = Inspection<MastermindAssignment, RowEvidence>;

const PEG_LISTS = /^(int\[\]|java\.lang\.Integer\[\]|java\.util\.(Array)?List)$/;

/** How to make and read a student's rows, working round whatever their class lacks. */
export class Rows {
  /** As many as the class's own rows have. */
  holes: number;
  readonly randomConstructor: Member | undefined;
  readonly arrayConstructor: Member | undefined;
  /** The colours that tests use, as the class numbers them. */
  palette: { first: number; count: number };
  /** Where the pegs are kept. */
  field: Member | undefined;
  /** Whether the constructor from an array keeps what it is given. */
  keepsArray = false;
  drawsRows = false;

  constructor(
    readonly inspection: RowInspection,
    readonly subject: JavaClass,
  ) {
    const { rules } = inspection.assignment;
    const constructors = membersOf(subject, 'constructor');
    this.holes = rules.holes;
    this.palette = { first: 0, count: colorRangeOf(rules)[0] };
    this.randomConstructor = constructors.find((each) => takes(each));
    this.arrayConstructor = constructors.find((each) => takes(each, 'int[]'));
  }

  get pegLists(): Member[] {
    return membersOf(this.subject, 'field')
      .filter(({ type }) => PEG_LISTS.test(type))
      .sort((one, other) => Number(isStatic(one)) - Number(isStatic(other)));
  }

  /** Those that can be called without playing a game. */
  get methods(): Member[] {
    const { codebase } = this.inspection;
    return membersOf(this.subject, 'method').filter(
      (method) => method.name !== 'main' && !codebase.readsInput(method),
    );
  }

  get canMake(): boolean {
    return this.keepsArray || (this.drawsRows && this.field?.type === 'int[]');
  }

  randomCode(): Code {
    const { first, count } = this.palette;
    const board = { holes: this.holes, colors: count, repeats: true };
    return randomSecret(board, this.inspection.random).map((color) => color + first);
  }

  countColors(code: Code): number[] {
    const { first, count } = this.palette;
    return Array.from({ length: count }, (_, color) => code.filter((peg) => peg === color + first).length);
  }

  /** `code` with another colour in one hole. */
  changed(code: Code, hole: number): Code {
    const { first, count } = this.palette;
    const shift = 1 + this.inspection.random.below(count - 1);
    return code.map((color, index) => (index === hole ? first + ((color - first + shift) % count) : color));
  }

  /** Adds the steps that make a row of `code`. Only when `canMake`. */
  make(trial: Trial, code: Code): JavaCall {
    if (this.keepsArray && this.arrayConstructor) return trial.call(this.arrayConstructor, null, code);
    if (!this.randomConstructor || !this.field)
      throw new RangeError('This class gives no way to make a row.');
    const row = trial.call(this.randomConstructor, null);
    trial.call(this.field, row, code);
    return row;
  }

  /** How many rows `method` works on: its receiver, and each parameter that is a row or an array. */
  countRows(method: Member): number {
    return Number(!isStatic(method)) + method.parameters.filter((type) => this.isRow(type)).length;
  }

  countNumbers({ parameters }: Member): number {
    return parameters.filter(isWholeNumber).length;
  }

  takesOnlyRowsAndNumbers({ parameters }: Member): boolean {
    return parameters.every((type) => this.isRow(type) || isWholeNumber(type));
  }

  /** Calls `method` on `codes`: the last go to its parameters, and the first is its receiver. */
  call(
    trial: Trial,
    method: Member,
    codes: readonly Code[],
    number = 0,
    asArray = (code: Code): Code => code,
  ): JavaCall {
    const [first = []] = codes;
    const receiver = isStatic(method) ? null : this.make(trial, first);
    let left = method.parameters.filter((type) => this.isRow(type)).length;
    const values = method.parameters.map((type): Argument => {
      if (!this.isRow(type)) return number;
      const code = codes.at(-left--) ?? first;
      return type === 'int[]' ? asArray(code) : this.make(trial, code);
    });
    return trial.call(method, receiver, ...values);
  }

  /** A trial of one call. */
  try(method: Member, codes: readonly Code[], number = 0): { trial: Trial; step: JavaCall } {
    const trial = new Trial();
    return { trial, step: this.call(trial, method, codes, number) };
  }

  private isRow(type: string): boolean {
    return type === 'int[]' || type === 'java.lang.Object' || type === this.subject.name;
  }
}

export function holds(step: JavaCall | undefined, code: Code): boolean {
  return sameCode(asNumbers(step?.value) ?? [], code);
}
