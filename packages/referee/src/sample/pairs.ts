/** A real difference from the handout: beside the printed line `line`, or below the reply when one is missing. */
export interface Mark {
  note: string;
  line?: number;
}

/** A typed line with its reply, or a remark of ours in place of them. */
export interface Cell {
  typed?: string;
  lines: string[];
  marks: Mark[];
  aside?: string;
}

/** The same moment in the sample and in the student's program. */
export interface Pair {
  sample?: Cell;
  yours?: Cell;
}

export function cellOf({ typed, text }: { typed?: string; text: string }, marks: Mark[] = []): Cell {
  return { typed, lines: text === '' ? [] : text.replace(/\n$/, '').split('\n'), marks };
}

export function asideOf(aside: string): Cell {
  return { lines: [], marks: [], aside };
}
