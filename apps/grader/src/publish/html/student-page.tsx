import { plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import type { CheckResult, Notice } from '../../store/result.ts';
import { blockedSentence, outlineOf, type Problem, pointsOf, STATUSES } from '../text/outline.ts';
import { entrySentence, nameOf, reasonsOf, remarksOf, STANDINGS, scoreOf } from '../text/standing.ts';
import { Explanation, Transcript } from './explanation.tsx';
import { Files, type ReportedStudent } from './files.tsx';
import { pageHtml } from './page.tsx';
import { Section } from './section.tsx';

/** One student's feedback as a page of its own. */
export function studentPageHtml(student: ReportedStudent, title: string): string {
  const body = (
    <main>
      <Student student={student} title={title} />
    </main>
  );
  return pageHtml(`${plainLine(title)}: ${nameOf(student.result)}`, body);
}

export function Student({ student, title }: { student: ReportedStudent; title: string }): VNode {
  const { result } = student;
  const { problems } = outlineOf(result);
  return (
    <>
      <header>
        <div>
          <p class="quiet">{plainLine(title)}</p>
          <h1 tabIndex={-1}>{nameOf(result)}</h1>
          {result.entry && <p class="quiet">{entrySentence(result)}</p>}
        </div>
        <dl class="figures">
          <div>
            <dt>{result.status === 'review' ? 'Score so far' : 'Score'}</dt>
            <dd>{result.excused ? STANDINGS.excused : scoreOf(result)}</dd>
          </div>
        </dl>
      </header>
      <RemarkList {...reasonsOf(result)} class="attention" />
      {problems.length > 0 && <Section title="What to fix, in order">{problems.map(ProblemCard)}</Section>}
      <Section title="All checks" class="checks">
        <table>
          <thead>
            <tr>
              <th scope="col">Result</th>
              <th scope="col">Check</th>
              <th scope="col" class="figure">
                Points
              </th>
            </tr>
          </thead>
          <tbody>{result.checks.map(CheckRow)}</tbody>
        </table>
      </Section>
      {remarksOf(result).map(RemarkList)}
      {result.transcript?.length ? (
        <Section title="The start of a game">
          <Transcript lines={result.transcript} />
        </Section>
      ) : null}
      <Files {...student} />
    </>
  );
}

function RemarkList(props: Notice & { class?: string }): VNode | null {
  if (props.items.length === 0) return null;
  return (
    <Section title={props.title} class={props.class}>
      <ul class="prose">
        {props.items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </Section>
  );
}

function ProblemCard({ check, blocked }: Problem): VNode {
  return (
    <article class={`problem ${check.status}`}>
      <h3>
        <span>{plainLine(check.title)}</span> <span class="figure">{pointsOf(check)}</span>
      </h3>
      <Explanation {...check} />
      {blocked.length > 0 && <p class="quiet">{blockedSentence(blocked)}.</p>}
    </article>
  );
}

function CheckRow(check: CheckResult): VNode {
  const { mark, label } = STATUSES[check.status];
  return (
    <tr>
      <td class={`status ${check.status}`}>{`${mark} ${label}`}</td>
      <td>
        {plainLine(check.title)}
        {check.status === 'not-applicable' && <small>{plainText(check.message)}</small>}
      </td>
      <td class="figure">{pointsOf(check)}</td>
    </tr>
  );
}
