import { basename } from 'node:path';
import type { Source } from './build';
import type { Language } from './languages';

/** What a compiler or a crash said, with the user's own path in it. */
export interface Diagnosis {
  readonly details: string;
  readonly line?: number | undefined;
}

/** `copy` is the file that was built in the place of the user's. */
export function diagnose(report: string, { path, language }: Source, copy: string): Diagnosis {
  const lines = report
    .replace(/\n(?:Shadow bytes around|AddressSanitizer can not)[^]*/, '')
    .replaceAll(copy, () => path)
    .replaceAll(`(${basename(copy)}:`, () => `(${basename(path)}:`)
    .trim()
    .split('\n')
    // A stack overflow repeats one frame a thousand times.
    .filter((line, index, all) => line !== all[index - 2] || line !== all[index - 1]);
  const shown = lines.length > 40 ? [...lines.slice(0, 25), '…', ...lines.slice(-14)] : lines;
  const details = shown.map((line) => line.slice(0, 400)).join('\n');
  return { details, line: lineIn(report, copy, language) };
}

/** The line of the user's source, from 1, that a compiler's or a crash's report points at. */
function lineIn(report: string, copy: string, language: Language): number | undefined {
  const name = basename(copy).replace(/[.+$]/g, '\\$&');
  const places = [...report.matchAll(new RegExp(`${name}(?::|", line )(\\d+)(.*)`, 'g'))];
  const place = language.innermostFrameLast
    ? places.at(-1)
    : (places.find((match) => / error\b/.test(match[2]!)) ?? places[0]);
  return place && Number(place[1]);
}
