import { plainLine } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import type { Result } from '../../store/result.ts';
import { type Fault, percentOf } from '../text/class-summary.ts';
import {
  gistOf,
  nameOf,
  needsAttention,
  STANDINGS,
  scoreOf,
  showsScore,
  standingOf,
} from '../text/standing.ts';
import { Section } from './section.tsx';
import { StudentLink } from './student-links.tsx';

const COLUMNS = ['Student', 'Score', 'Status', 'Problems'];

/** The table of students, which browser.ts sorts and searches. */
export function Roster({ results, faults }: { results: readonly Result[]; faults: readonly Fault[] }): VNode {
  return (
    <Section title="Students" class="roster" id="students">
      <form id="filters">
        <label>
          Search <input type="search" name="words" placeholder="Name, id or problem" />
        </label>
        <label>
          Show{' '}
          <select name="tag">
            <option value="">Everyone</option>
            <option value="attention">Those who need attention</option>
            {faults.map(({ check }) => (
              <option value={failureTag(check.id)}>Failed: {plainLine(check.title)}</option>
            ))}
          </select>
        </label>
        <output class="quiet" />
      </form>
      <table id="roster">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th scope="col" class={column === 'Score' ? 'figure' : undefined}>
                <button type="button">{column}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{results.map(Row)}</tbody>
      </table>
    </Section>
  );
}

function Row(result: Result): VNode {
  const failures = result.checks.filter(({ status }) => status === 'fail').map(({ id }) => failureTag(id));
  const tags = needsAttention(result) ? ['attention', ...failures] : failures;
  const id = plainLine(result.id);
  return (
    <tr data-tags={tags.join(' ')}>
      <th scope="row">
        {StudentLink(result)} {nameOf(result) !== id && <span class="quiet">{id}</span>}
      </th>
      <td class="figure" data-order={showsScore(result) ? percentOf(result) : -1}>
        {scoreOf(result)}
      </td>
      <td class={`status ${standingOf(result)}`}>
        {STANDINGS[standingOf(result)]}
        {result.late && ', late'}
      </td>
      <td class="quiet">{gistOf(result)}</td>
    </tr>
  );
}

function failureTag(id: string): string {
  return `failed-${encodeURIComponent(id)}`;
}
