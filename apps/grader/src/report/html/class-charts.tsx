import type { VNode } from 'preact';
import type { Fault, PassRate, ScoreSpread } from '../class-summary.ts';
import { count, plainLine, plainText } from '../plain-text.ts';
import { Section } from './section.tsx';
import { StudentLinks } from './student-links.tsx';

const MOST_FAULTS = 8;

export function Distribution({ bands }: ScoreSpread): VNode {
  const tallest = Math.max(...bands);
  const rangeOf = (band: number): string => (band === 10 ? '100%' : `${band * 10} to ${band * 10 + 9}%`);
  const description = bands.flatMap((students, band) =>
    students > 0 ? [`${rangeOf(band)}: ${count(students, 'student')}`] : [],
  );
  return (
    <Section title="Scores" class="scores">
      <div class="histogram" role="img" aria-label={description.join('; ')}>
        {bands.map((students, band) => (
          <div title={`${rangeOf(band)}: ${count(students, 'student')}`}>
            {students > 0 && <b>{students}</b>}
            <i style={{ height: `${((students / tallest) * 7).toFixed(2)}rem` }} />
            <span>{band === 10 ? '100' : `${band * 10}+`}</span>
          </div>
        ))}
      </div>
      <p class="quiet">Graded students, by percent of their maximum.</p>
    </Section>
  );
}

export function PassRates({ rates }: { rates: readonly PassRate[] }): VNode {
  return (
    <Section title="Pass rate of each check" class="rates">
      <table>
        <tbody>
          {rates.map(({ check, passed, failed, total }) => (
            <tr>
              <th scope="row">{plainLine(check.title)}</th>
              <td>
                <div
                  class="bar"
                  title={`${passed} passed, ${failed} failed, ${total - passed - failed} blocked`}
                >
                  <i style={{ flex: `${passed}` }} />
                  <i style={{ flex: `${total - passed - failed}` }} />
                  <i style={{ flex: `${failed}` }} />
                </div>
              </td>
              <td class="figure">{`${passed}/${total}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">Graded students. Green passed, red failed, and grey were blocked by another fault.</p>
    </Section>
  );
}

export function Faults({ faults }: { faults: readonly Fault[] }): VNode {
  return (
    <Section title="Commonest faults" class="faults">
      <ol class="tally">
        {faults.slice(0, MOST_FAULTS).map(({ check, hint, results }) => (
          <li>
            <b>{results.length}</b>
            <div>
              {plainText(hint ?? `Failed: ${check.title}`)}
              {hint && <small>Failed: {plainLine(check.title)}</small>}
              <StudentLinks results={results} most={3} />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
