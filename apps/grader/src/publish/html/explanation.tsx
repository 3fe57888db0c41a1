import type { Evidence, TranscriptLine, Verdict } from '@gamemark/referee';
import { plainLine, plainText } from '@gamemark/terminal/safe-text';
import type { VNode } from 'preact';
import { placeOf, runSentence } from '../text/explanation-text.ts';
import { compareWording } from '../text/wording-difference.ts';

/** A verdict's message, evidence and likely cause. */
export function Explanation({ message, hint, evidence = {} }: Verdict): VNode {
  const { transcript, wording, location, output, reproduce, command } = evidence;
  return (
    <>
      <p class="prose">{plainText(message)}</p>
      {wording && <Wording {...wording} />}
      {transcript?.length ? <Transcript lines={transcript} /> : null}
      {output && <pre>{plainText(output)}</pre>}
      {location && (
        <>
          <p>
            Look at <b>{placeOf(location)}</b>
          </p>
          <pre>{plainLine(location.code.trim())}</pre>
        </>
      )}
      {hint && (
        <p>
          <b>Likely cause:</b> {plainText(hint)}
        </p>
      )}
      {reproduce && <p class="prose">{plainText(reproduce)}</p>}
      {command && (
        <p>
          {runSentence(evidence)} <code>{plainLine(command)}</code>
        </p>
      )}
    </>
  );
}

const PREFIXES: Record<TranscriptLine['kind'], string> = { typed: '> ', printed: '', call: '', gap: '… ' };

export function Transcript({ lines }: { lines: readonly TranscriptLine[] }): VNode {
  return (
    <pre>
      {lines.map(({ kind, text, note }) => (
        <span class={note ? `line ${kind} noted` : `line ${kind}`}>
          {PREFIXES[kind] + plainText(text)}
          {note && <b>{`   ← ${plainLine(note)}`}</b>}
        </span>
      ))}
    </pre>
  );
}

function Wording(wording: NonNullable<Evidence['wording']>): VNode {
  return (
    <pre>
      {compareWording(wording).map(({ label, pieces }) => (
        <span class="line">
          <span class="gap">{label} </span>
          {pieces.map(({ text, differs }) => (differs ? <mark>{text}</mark> : text))}
        </span>
      ))}
    </pre>
  );
}
