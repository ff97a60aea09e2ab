/** The one schema of what passes between the extension host and the panel's page, and is saved. */
import * as v from 'valibot';
import { VERDICTS } from '../hunt/verdict';
import { goodPairs } from '../input/cases';
import { readInput } from '../input/reader';
import { AUTO, JUDGES } from '../problem/judges';
import { LINE_END, type Pair } from '../problem/moves';

/** A case index that chooses no case, but the mistake that keeps the file from being answered. */
export const FIRST_MISTAKE = -1;
export const STATE_VERSION = 2;

const whole = (lowest: number, highest = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
/** Room for the longest route, 589 KB. */
const text = v.pipe(v.string(), v.maxLength(1 << 20));
const uri = v.pipe(text, v.regex(/^[a-z][\w+.-]*:/i));
const judge = v.picklist(JUDGES.map(({ id }) => id));
const pair = v.object({ n: whole(0, LINE_END), k: whole(0, LINE_END) });

const verdict = v.picklist(VERDICTS);

const report = v.object({
  verdict,
  reason: text,
  judge,
  judgeReason: v.optional(text),
  limits: v.object({ seconds: v.number(), megabytes: v.number() }),
  runs: whole(0),
  inputsTried: whole(0),
  notes: listOf(text),
  cases: v.optional(listOf(pair)),
  actual: v.optional(text),
  smallest: v.optional(v.boolean()),
  cause: v.optional(text),
  causeId: v.optional(text),
  observed: v.optional(text),
  complete: v.optional(v.boolean()),
  details: v.optional(text),
  line: v.optional(whole(1)),
});

const source = { sourceUri: uri, sourceName: text };
const finding = v.object({
  ...source,
  report,
  /** Of the source that was run. */
  digest: v.optional(text),
  /** There once the source has changed, with where the report's line is now. */
  outOfDate: v.optional(v.object({ line: v.optional(whole(1)) })),
  /** The inputs that it failed before, and how each fared in the last try. */
  retried: v.optional(listOf(v.object({ cases: listOf(pair), verdict: v.optional(verdict) }))),
  /** `text` is the whole source, mended. */
  fix: v.optional(v.object({ line: whole(1), summary: text, diff: text, text })),
  /** Why a search for a fix gave none. */
  noFix: v.optional(text),
  /** How long the hunt was told to take. */
  seconds: v.optional(v.number()),
});

const table = v.object({
  name: text,
  /** A row with no report is still to be run, or has met an obstacle. */
  rows: listOf(v.union([finding, v.object({ ...source, obstacle: v.optional(text) })])),
  skipped: listOf(text),
});

/** What the panel is about. Only the host changes it. */
const subject = v.object({
  /** New for each command, so that the page can tell a fresh request from a change. */
  id: text,
  judge,
  /** Missing when there is nothing to answer: a bad case, or a solution that does not compile. */
  pair: v.optional(pair),
  fileUri: v.optional(uri),
  /** The file's chosen case. Missing when the user has typed a pair of their own. */
  caseIndex: v.optional(whole(FIRST_MISTAKE)),
  finding: v.optional(finding),
  table: v.optional(table),
});

const lineNote = v.object({ line: whole(0), message: text });
const column = v.instance<new () => Int32Array>(Int32Array);

export const toPage = v.object({
  subject,
  /** Sent only when it has changed. */
  cases: v.optional(
    v.object({
      ...{ name: text, judge, judgeReason: text, n: column, k: column, line: column },
      /** For each case, 1 if an answer file has it wrong. Empty without one. */
      disagreeing: v.instance(Uint8Array),
      errors: v.array(lineNote),
      firstMistake: v.optional(lineNote),
    }),
  ),
  /** Why the file cannot be read now. */
  loss: v.optional(text),
});

const FINDING_ACTIONS = [
  'openSource',
  'saveCase',
  'changeJudge',
  'tryAgain',
  'huntLonger',
  'suggestFix',
  'openFix',
  'applyFix',
] as const;

const toHost = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'selectJudge']) }),
  v.object({ type: v.literal('onFinding'), action: v.picklist(FINDING_ACTIONS) }),
  v.object({ type: v.literal('chooseRow'), sourceUri: uri }),
  v.object({ type: v.literal('tryPair'), pair, judge }),
  v.object({ type: v.literal('chooseCase'), caseIndex: whole(0) }),
  v.object({ type: v.literal('openLine'), line: whole(0) }),
  v.object({ type: v.literal('present'), isOn: v.boolean() }),
  v.object({ type: v.literal('copy'), text }),
  v.object({ type: v.literal('saveSvg'), svg: v.pipe(text, v.startsWith('<svg ')), pair }),
]);

const savedState = v.object({
  version: v.literal(STATE_VERSION),
  subject,
  routeIndex: whole(0),
  replay: v.object({
    by: v.picklist(['minute', 'entry', 'move']),
    /** Queue entries taken, in quarters, and after the last of them, legs traced back. */
    position: v.pipe(v.number(), v.minValue(0), v.multipleOf(0.25)),
    /** Steps a second. */
    speed: whole(1),
    /** Cells in a row of the grid. Missing until the user zooms. */
    columns: v.optional(whole(1)),
  }),
  isPresenting: v.optional(v.boolean()),
  /** How far the page and the list of cases are scrolled, in pixels. */
  scroll: v.optional(v.object({ page: v.number(), list: v.number() })),
});

/** Version 1 kept a finding's cases as text. */
const reportOfVersion1 = v.pipe(
  v.looseObject({ input: v.optional(text) }),
  v.transform(({ input, ...rest }) =>
    input ? { ...rest, cases: goodPairs(readInput(input, AUTO).cases) } : rest,
  ),
);
const version1 = v.looseObject({
  version: v.pipe(
    v.literal(1),
    v.transform(() => STATE_VERSION),
  ),
  subject: v.looseObject({ finding: v.optional(v.looseObject({ report: reportOfVersion1 })) }),
});

export type ToPage = v.InferOutput<typeof toPage>;
export type ToHost = v.InferOutput<typeof toHost>;
export type SavedState = v.InferOutput<typeof savedState>;
export type Subject = ToPage['subject'];
export type CaseList = NonNullable<ToPage['cases']>;
export type Finding = NonNullable<Subject['finding']>;
export type FindingAction = (typeof FINDING_ACTIONS)[number];
export type Table = NonNullable<Subject['table']>;
export type Row = Table['rows'][number];
export type ReplayState = SavedState['replay'];

export const lineOf = ({ report, outOfDate }: Finding) => (outOfDate ?? report).line;
export const outcomeOf = (row: Row) => ('report' in row ? row.report : row.obstacle);

export const isPair = (value: unknown): value is Pair => v.is(pair, value);
export const isToHost = (value: unknown): value is ToHost => v.is(toHost, value);

export function readSavedState(value: unknown): SavedState | undefined {
  const state = v.safeParse(savedState, v.is(version1, value) ? v.parse(version1, value) : value);
  return state.success ? state.output : undefined;
}
