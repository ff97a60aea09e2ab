/** The byte-exact rules of a problem setter's validator, on top of what the reader demands. */
import { FILE_START } from '../problem/diagnostics';
import type { DiagnosticCode, DiagnosticLog, Severity } from '../problem/diagnostics';
import type { Judge } from '../problem/judges';
import { quoted } from '../text/wording';
import type { Decoded } from './decode';
import { readInput, type Reading } from './reader';

/* eslint-disable no-control-regex -- Ctrl-Z is one of the things to find */
const OFFENCES: readonly (readonly [DiagnosticCode, RegExp])[] = [
  ['strictBlankLine', /^[ \t\v\f]*$|\x1a+/],
  ['strictSpace', /^[ \t\v\f]+|[\t\v\f]+| {2,}| $/],
  ['strictNumber', /(?<!\d)(?:[-+]\d+|0\d+)/],
];
/** Any other character has been reported by the reader. */
const NUMBERS_AND_SPACES = /^[-+\d \t\v\f\x1a]*$/;
/* eslint-enable no-control-regex */

export function readStrictly(source: Decoded, judge: Judge): Reading {
  const reading = readInput(source.text, judge, true);
  const { diagnostics, cases } = reading;
  if (diagnostics.list.some(({ code }) => code === 'binary' || code === 'empty')) return reading;
  if (reading.isSplit) {
    diagnostics.addOnce('error', 'strictSplit', { ...FILE_START, line: cases.line[0]! });
  }
  checkBytes(source, 'error', diagnostics);
  return reading;
}

/** Encoding, line ends, spacing and spelling: the rules that inputs and answer files share. */
export function checkBytes(
  { text, encoding }: Decoded,
  severity: Severity,
  log: DiagnosticLog,
): void {
  if (encoding) log.addOnce(severity, 'strictEncoding', FILE_START, encoding);
  const lines = /([^\r\n]*)(\r\n?|\n|$)/y;
  let hasCarriageReturn = false;
  for (let line = 0; lines.lastIndex < text.length; line++) {
    const [, content = '', lineEnd] = lines.exec(text)!;
    const atEnd = { line, column: content.length, length: 0 };
    if (lineEnd === '' && content !== '\x1a') log.addOnce(severity, 'strictFinalLine', atEnd);
    if (lineEnd?.startsWith('\r') && !hasCarriageReturn) {
      hasCarriageReturn = true;
      log.addOnce(severity, 'strictLineEnd', atEnd);
    }
    if (!NUMBERS_AND_SPACES.test(content)) continue;
    for (const [code, pattern] of OFFENCES) {
      const match = pattern.exec(content);
      if (!match) continue;
      const place = { line, column: match.index, length: match[0].length };
      log.add(severity, () => ({ ...place, code, args: [quoted(match[0])] }));
      break;
    }
  }
}
