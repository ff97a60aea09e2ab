/**
 * Tells titles and closing prose from cases. When in doubt a line is a case: then it gets an
 * error, whereas a case taken for a title would shift every answer after it.
 */
import type { Span } from './scanner';

/** A text's cases, and the lines around them. */
export interface Outline {
  readonly before: Span;
  readonly body: Span;
  readonly after: Span;
}

/** More text than this is no title, and the bound keeps a huge file of junk quick. */
const MOST_TEXT = 16_384;

const HEADING_WORD = /^(?:inputs?|samples?|examples?|tests?|cases?|problem|poj|hdu|boj|luogu)$/i;
/** A number in words, in Chinese numerals, or typed with letters that look like digits. */
const NUMBER_IN_LETTERS =
  /^(?:[lIOoSОоЗ]+|[〇零一二三四五六七八九十百千万]+|[Zz]ero|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en|\w+teen)$/;
const DATE_OR_TIME = /\d+[-/.]\d+[-/.]\d+|\d+:\d\d(?::\d\d)?/g;
const ENDS_IN_PAIR = /\p{N}[\s,;]+[-+]?\p{N}+\s*$/u;

function isText(line: string): boolean {
  if (/^\s*(?:#(?!\d)|\/\/)/.test(line)) return true;
  const undated = line.replace(DATE_OR_TIME, ' date ');
  const runs = undated.match(/\p{N}+|[\p{L}\p{M}\uFFFD]+/gu) ?? [];
  const isNumber = (run: string) => /\p{N}/u.test(run) || NUMBER_IN_LETTERS.test(run);
  if (runs.length === 0) return true;
  if (!/\p{N}/u.test(undated)) return !runs.every(isNumber);
  if (/\p{N}/u.test(runs[0]!) || ENDS_IN_PAIR.test(undated)) return false;

  // Words must outweigh numbers. "Example 1" and "예제 1" are titles, but "abc 17" may be a slip.
  const weight = (run: string) => {
    if (isNumber(run)) return -1;
    if (run.length < 2) return 0;
    return HEADING_WORD.test(run) || !/\p{Script=Latin}/u.test(run) ? 2 : 1;
  };
  const labelMark = /#\p{N}+\s*$|[:：]\s*$/u.test(line) ? 1 : 0;
  return runs.reduce((sum, run) => sum + weight(run), labelMark) > 0;
}

/** The `after` span counts its lines from 0, because its true first line is not known yet. */
export function outline(text: string): Outline {
  // MS-DOS tools end a file with Ctrl-Z.
  let end = text.length;
  while (end > 0 && '\x1a \t\r\n'.includes(text[end - 1]!)) end--;
  const span = (start: number, stop: number, firstLine = 0) => ({ start, end: stop, firstLine });

  const first = caseLines(text, 0, Math.min(end, MOST_TEXT)).next().value;
  if (!first) return { before: span(0, 0), body: span(0, end), after: span(end, end) };

  let bodyEnd = end;
  const tailStart = Math.max(first.start, end - MOST_TEXT);
  const lastLine = text
    .slice(tailStart, end)
    .split(/[\r\n]/)
    .at(-1)!;
  if (isText(lastLine)) bodyEnd = [...caseLines(text, tailStart, end)].at(-1)?.end ?? end;
  return {
    before: span(0, first.start),
    body: span(first.start, bodyEnd, first.firstLine),
    after: span(bodyEnd, end),
  };
}

function* caseLines(text: string, start: number, end: number): Generator<Span, undefined> {
  let firstLine = 0;
  for (const match of text.slice(start, end).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const at = start + match.index;
    if (!isText(match[1]!)) yield { start: at, end: at + match[0].length, firstLine };
    firstLine++;
  }
}
