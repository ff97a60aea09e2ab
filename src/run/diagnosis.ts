import { basename } from 'node:path';
import type { Diagnosis } from '../hunt/program';
import type { Source } from './build';

/** A compiler's or a crash's report, with the user's own path in the place of the built `copy`. */
export function diagnose(report: string, { path, language }: Source, copy: string): Diagnosis {
  const { noise = '', lineAmong } = language.reports;
  const lines = report
    .replace(noise, '')
    .replaceAll(copy, () => path)
    .replaceAll(`(${basename(copy)}:`, () => `(${basename(path)}:`)
    .trim()
    .split('\n')
    // A stack overflow repeats one frame a thousand times.
    .filter((line, index, all) => line !== all[index - 2] || line !== all[index - 1]);
  const shown = lines.length > 40 ? [...lines.slice(0, 25), '…', ...lines.slice(-14)] : lines;
  const mentions = report.split('\n').flatMap((line) => line.split(basename(copy)).slice(1));
  return {
    details: shown.map((line) => line.slice(0, 400)).join('\n'),
    line: Number(lineAmong(mentions)) || undefined,
  };
}
