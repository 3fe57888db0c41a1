import type { Assignment } from '@gamemark/games';
import { plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { hasGrade, type Notice, type Result } from '../../store/result.ts';
import { averagesOf, bandsOf, type Cause, causesOf, faultsOf, passRatesOf } from '../text/class-summary.ts';
import { needsAttention, STANDINGS } from '../text/standing.ts';
import { BROWSER_SCRIPT } from './browser.ts';
import { Distribution, Faults, PassRates } from './class-charts.tsx';
import type { ReportedStudent } from './files.tsx';
import { pageHtml } from './page.tsx';
import { Roster } from './roster.tsx';
import { Section } from './section.tsx';
import { anchorOf, StudentLinks } from './student-links.tsx';
import { Student } from './student-page.tsx';

export interface ClassReport {
  assignment: Pick<Assignment, 'title'>;
  students: readonly ReportedStudent[];
  notices?: readonly Notice[];
}

/** The instructor's report: one file that opens offline. It comes in pieces, as a large class's is tens of megabytes. */
export function* classReportPieces({ assignment, students, notices = [] }: ClassReport): Generator<string> {
  const title = plainLine(assignment.title);
  const body = (
    <main>
      <div id="overview">
        <Overview title={title} results={students.map(({ result }) => result)} notices={notices} />
      </div>
      <div id="student" hidden>
        <nav>
          <a href="#class">← Back to the class</a>
        </nav>
        <div />
      </div>
    </main>
  );
  const page = pageHtml(`${title}: class report`, body, BROWSER_SCRIPT);
  const end = page.indexOf('</main>') + '</main>'.length;
  yield page.slice(0, end);
  for (const student of students) {
    // Escaped markup kept as text, which the browser need not parse until this student is opened.
    const __html = render(<Student student={student} title={title} />);
    yield render(
      <script type="text/html" id={anchorOf(student.result)} dangerouslySetInnerHTML={{ __html }} />,
    );
  }
  yield page.slice(end);
}

function Overview(props: { title: string; results: readonly Result[]; notices: readonly Notice[] }): VNode {
  const { title, results } = props;
  const averages = averagesOf(results);
  const rates = passRatesOf(results);
  const faults = faultsOf(results);
  const figures = {
    Graded: results.filter(hasGrade).length,
    'Need attention': results.filter(needsAttention).length,
    ...(averages && { Median: `${Math.round(averages.median)}%`, Mean: `${Math.round(averages.mean)}%` }),
  };
  return (
    <>
      <header>
        <div>
          <p class="quiet">
            Gamemark class report{' '}
            <a class="jump" href="#students">
              Find a student ↓
            </a>
          </p>
          <h1>{title}</h1>
        </div>
        <dl class="figures">
          {Object.entries(figures).map(([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </header>
      <Attention causes={causesOf(results)} notices={props.notices.filter(({ items }) => items.length > 0)} />
      <div class="charts">
        {rates.length > 0 && <Distribution bands={bandsOf(results)} />}
        {rates.length > 0 && <PassRates rates={rates} />}
        {faults.length > 0 && <Faults faults={faults} />}
      </div>
      <Roster results={results} faults={faults} />
    </>
  );
}

function Attention({ causes, notices }: { causes: readonly Cause[]; notices: readonly Notice[] }): VNode {
  if (causes.length + notices.length === 0) return <p class="all-clear">✓ Nobody needs your attention.</p>;
  return (
    <Section title="Needs your attention" class="attention">
      <ul class="tally">
        {causes.map(({ status, reason, results }) => (
          <li>
            <b>{results.length}</b>
            <div>
              <span class={`status ${status}`}>{STANDINGS[status]}.</span> {plainText(reason)}
              <StudentLinks results={results} most={12} />
            </div>
          </li>
        ))}
        {notices.map(({ title, items }) => (
          <li>
            <b>{items.length}</b>
            <details open={items.length <= 5}>
              <summary>{plainLine(title)}</summary>
              <ul>
                {items.map((item) => (
                  <li>{plainText(item)}</li>
                ))}
              </ul>
            </details>
          </li>
        ))}
      </ul>
    </Section>
  );
}
