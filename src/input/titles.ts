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

const HEADING_WORD =
  /^(?:inputs?|samples?|examples?|tests?|cases?|problem|poj|hdu|boj|luogu|пример|тест)$|样例|输入|测试|洛谷|入力|예제|입력|백준/i;
/** A number in words, in Chinese numerals, or typed with letters that look like digits. */
const NUMBER_IN_LETTERS =
  /^(?:[lIOoSОоЗ]+|[〇零一二三四五六七八九十百千万]+|[Zz]ero|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en|\w+teen)$/;
/** "5:17" alone is not a time, but a case with a colon in it. */
const DATE =
  /(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T]\d\d?:\d\d(?::\d\d)?)?/g;
const SENTENCE_END = /[.!?。！？]\s*$/;
const ENDS_IN_PAIR = /\p{N}[\s,;]+[-+]?\p{N}+\s*$/u;

function isText(line: string): boolean {
  if (/^\s*(?:#(?!\d)|\/\/)/.test(line)) return true;
  const undated = line.replace(DATE, ' date ');
  const runs = undated.match(/\p{N}+|[\p{L}\p{M}\uFFFD]+/gu) ?? [];
  const isNumber = (run: string) => /\p{N}/u.test(run) || NUMBER_IN_LETTERS.test(run);
  if (runs.length === 0) return true;
  if (!/\p{N}/u.test(undated)) return !runs.every(isNumber);
  if (/\p{N}/u.test(runs[0]!) || ENDS_IN_PAIR.test(undated)) return false;

  const numbers = runs.filter(isNumber);
  const words = runs.filter((run) => !isNumber(run) && run.length > 1);
  const headings = words.filter((word) => HEADING_WORD.test(word));
  if (words.length >= (SENTENCE_END.test(line) ? 2 : 6)) return true;
  // "POJ 3278, sample 1" is a title, but "from 5 to 17" is a case.
  if (numbers.length > 1) return headings.length >= numbers.length && !/\b[NK]\b/i.test(line);

  // "Example 12" and "Παράδειγμα 1" are titles, but "abc 17" and "пять 17" may be slips.
  const isNumberedLabel =
    numbers[0]!.length === 1 && /(?!\p{Script=Latin})\p{L}|\uFFFD/u.test(line);
  const hasLabelMark = /#\p{N}+\s*$|[:：]\s*$/u.test(line);
  return words.length > (headings.length > 0 || isNumberedLabel || hasLabelMark ? 0 : 1);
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
