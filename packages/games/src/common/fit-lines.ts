import type { Lines, PlaySpec } from '@gamemark/engine';
import { section } from './data.ts';
import type { Resolving } from './game-settings.ts';

export interface LineCondition {
  /** Whether every right program meets the situation in which the line is printed. */
  arises: boolean;
  /** Completes "The line needs …". */
  needs: string;
  /** What our game says when the file has no line for it. */
  ours?: string;
}

/**
 * A stated line that a right program never prints would cost it points. So an inherited one is dropped,
 * and one in the file itself is a mistake.
 */
export function fitLines(
  spec: PlaySpec,
  conditions: Record<string, LineCondition>,
  { own, mistakes }: Resolving,
): Lines<string> {
  const { replay } = spec;
  const common: Record<string, LineCondition> = {
    again: {
      arises: replay !== null && !replay.automatic,
      needs: '"replay: true"',
      ours: `Play again (${replay?.yes} or ${replay?.no})? `,
    },
    goodbye: { arises: !replay?.automatic, needs: 'a program that ends' },
  };
  const lines = { ...spec.lines };
  for (const [id, { arises, needs, ours }] of Object.entries({ ...common, ...conditions })) {
    const line = lines[id];
    if (arises && !line && ours) lines[id] = { text: ours, stated: false, also: [] };
    if (arises || !line?.stated) continue;
    const message = `The "${id}" line needs ${needs}. Set that, or remove the line.`;
    if (id in section(own, 'lines')) mistakes.push({ path: ['lines', id], message });
    delete lines[id];
  }
  return lines;
}
