/** What each character means to the scanner. */

export type CharKind =
  'digit' | 'plus' | 'minus' | 'space' | 'oddSpace' | 'invisible' | 'separator' | 'other';

const PATTERNS: readonly (readonly [CharKind, RegExp])[] = [
  ['digit', /\p{Nd}/u],
  ['plus', /[+＋]/],
  ['minus', /[-−－–]/],
  ['space', /[ \t\v\f]/],
  ['oddSpace', /[\p{Z}\u0085]/u],
  ['invisible', /\p{Cf}/u],
  ['separator', /[,;|，；、،"“”()[\]（）]/],
];

const classify = (code: number): CharKind =>
  PATTERNS.find(([, pattern]) => pattern.test(String.fromCodePoint(code)))?.[0] ?? 'other';

const known = new Map<number, CharKind>();

export function kindOf(code: number): CharKind {
  let kind = known.get(code);
  if (!kind) known.set(code, (kind = classify(code)));
  return kind;
}

/** Unicode keeps each script's digits in a run of ten, from zero. */
export function digitValue(code: number): number {
  let zero = code;
  while (kindOf(zero - 1) === 'digit') zero--;
  return (code - zero) % 10;
}
