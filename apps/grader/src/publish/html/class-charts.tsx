import { plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import type { Band, Fault, PassRate } from '../text/class-summary.ts';
import { Section } from './section.tsx';
import { StudentLinks } from './student-links.tsx';

const MOST_FAULTS = 8;
const MOST_HINTS = 3;

export function Distribution({ bands }: { bands: readonly Band[] }): VNode {
  const tallest = Math.max(...bands.map(({ graded, held }) => graded + held));
  const heightOf = (students: number): string => `${((students / tallest) * 7).toFixed(2)}rem`;
  const description = bands.flatMap((band, index) =>
    band.graded + band.held > 0 ? [bandText(band, index)] : [],
  );
  return (
    <Section title="Scores">
      <div class="histogram" role="img" aria-label={description.join('; ')}>
        {bands.map((band, index) => (
          <div title={bandText(band, index)}>
            <b>{band.graded + band.held || ''}</b>
            <i class="held" style={{ height: heightOf(band.held) }} />
            <i style={{ height: heightOf(band.graded) }} />
            <span>{index === 10 ? '100' : `${index * 10}+`}</span>
          </div>
        ))}
      </div>
      <p class="quiet">
        Students by percent of their maximum.
        {bands.some(({ held }) => held > 0) && ' Striped scores are held, and may change.'}
      </p>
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
                  title={`${passed} passed, ${failed} failed, ${total - passed - failed} blocked or undecided`}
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
      <p class="quiet">Green passed, red failed, grey were blocked or undecided.</p>
    </Section>
  );
}

export function Faults({ faults }: { faults: readonly Fault[] }): VNode {
  return (
    <Section title="Commonest faults" class="faults">
      <ol class="tally">
        {faults.slice(0, MOST_FAULTS).map(({ check, hints, results }) => (
          <li>
            <b>{results.length}</b>
            <div>
              <span class="status fail">Failed:</span> {plainLine(check.title)}
              {hints.slice(0, MOST_HINTS).map(({ hint, results: { length } }) => (
                <small>{`${length} × ${plainText(hint)}`}</small>
              ))}
              <StudentLinks results={results} most={4} />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function bandText({ graded, held }: Band, index: number): string {
  const range = index === 10 ? '100%' : `${index * 10} to ${index * 10 + 9}%`;
  return `${range}: ${graded} graded${held > 0 ? `, ${held} held` : ''}`;
}
