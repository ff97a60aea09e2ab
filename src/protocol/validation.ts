/** Messages from the page and stored state are checked before anything trusts them. */
import { findJudge } from '../core/judges';
import { LINE_END, type Pair } from '../core/moves';
import { isVerdict } from '../core/report';
import { FIRST_MISTAKE, type Subject, type ToHost } from './messages';

type Test = (value: unknown) => boolean;

/** Room for the longest route, 589 KB. */
const MOST_TEXT = 1 << 20;

export const shaped =
  (fields: Record<string, Test>): Test =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, test]) => test((value as Record<string, unknown>)[name]));

export const whole =
  (lowest: number, highest = Number.MAX_SAFE_INTEGER): Test =>
  (value) =>
    Number.isInteger(value) && (value as number) >= lowest && (value as number) <= highest;

export const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

export const oneOf =
  (...choices: readonly unknown[]): Test =>
  (value) =>
    choices.includes(value);

const text: Test = (value) => typeof value === 'string' && value.length <= MOST_TEXT;
const uri: Test = (value) => text(value) && /^[a-z][\w+.-]*:/i.test(value as string);
const position = whole(0, LINE_END);

export const isPair = shaped({ n: position, k: position }) as (value: unknown) => value is Pair;

const report = shaped({
  verdict: isVerdict,
  reason: text,
  notes: (value) => Array.isArray(value) && value.every(text),
  input: optional(text),
  expected: optional(text),
  actual: optional(text),
  cause: optional(text),
  details: optional(text),
  line: optional(whole(1)),
});

export const isSubject = shaped({
  id: text,
  judge: (id) => findJudge(id) !== undefined,
  pair: optional(isPair),
  fileUri: optional(uri),
  caseIndex: optional(whole(FIRST_MISTAKE)),
  finding: optional(shaped({ report, sourceUri: uri, sourceName: text })),
}) as (value: unknown) => value is Subject;

const MESSAGES: readonly Test[] = [
  shaped({ type: oneOf('ready', 'selectJudge', 'openSource', 'saveCase') }),
  shaped({ type: oneOf('openLine'), line: whole(0) }),
  shaped({ type: oneOf('copy'), text }),
  shaped({
    type: oneOf('saveSvg'),
    svg: (value) => text(value) && (value as string).startsWith('<svg '),
    pair: isPair,
  }),
];

export const isToHost = (value: unknown): value is ToHost => MESSAGES.some((test) => test(value));
