import { count, plainLine } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import type { Result } from '../../store/result.ts';
import { nameOf } from '../text/standing.ts';

export function anchorOf({ id }: Result): string {
  return `student-${encodeURIComponent(plainLine(id))}`;
}

export function StudentLink(result: Result): VNode {
  return <a href={`#${anchorOf(result)}`}>{nameOf(result)}</a>;
}

/** Links to students, folded away when there are more than `most`. */
export function StudentLinks({ results, most }: { results: readonly Result[]; most: number }): VNode {
  const links = <p class="names">{results.map(StudentLink)}</p>;
  if (results.length <= most) return links;
  return (
    <details>
      <summary>{count(results.length, 'student')}</summary>
      {links}
    </details>
  );
}
