/** A set of test files: first whatever sets off each known fault, then a spread for unknown ones. */
import { Coverage } from '../hunt/faults/coverage';
import {
  boundaries,
  randomInput,
  seededRandom,
  sequences,
  structuralPairs,
  USUAL_MOST_CASES,
} from '../hunt/probes';
import { formatInput, formatOutput } from '../problem/format';
import { takesManyCases, type Judge } from '../problem/judges';
import { SAMPLE, type Pairs } from '../problem/moves';

export interface GeneratedFile {
  readonly name: string;
  readonly text: string;
}

const MOST_TESTS = 40;
const RANDOM_TESTS = 4;

export function generateFiles(judge: Judge, withCph: boolean): GeneratedFile[] {
  const tests = chooseInputs(judge).map((input) => ({
    input: formatInput(input, judge.layout),
    output: formatOutput(input, judge),
  }));
  const files = tests.flatMap(({ input, output }, index) => {
    const stem = String(index + 1).padStart(2, '0');
    return [
      { name: `${stem}.in`, text: input },
      { name: `${stem}.out`, text: output },
    ];
  });
  if (withCph) files.push({ name: 'cph.json', text: `${JSON.stringify(tests, null, 2)}\n` });
  return files;
}

function chooseInputs(judge: Judge): Pairs[] {
  const random = seededRandom(1);
  const pairs = [SAMPLE, ...boundaries(judge), ...structuralPairs(judge)];
  const singles = pairs.map((pair) => [pair]);
  const severalCases = sequences(judge, random);

  const coverage = new Coverage();
  const exposing = [...singles, ...severalCases].filter((input) => coverage.addInput(input, judge));
  const chosen = new Set<Pairs>([singles[0]!, ...exposing]);

  const casesEach = takesManyCases(judge) ? USUAL_MOST_CASES : 1;
  const rest = pairs.filter((_, index) => !chosen.has(singles[index]!));
  const packed = Array.from({ length: Math.ceil(rest.length / casesEach) }, (_, index) =>
    rest.slice(index * casesEach, (index + 1) * casesEach),
  );
  const candidates = [...severalCases.filter((input) => !chosen.has(input)), ...packed];
  const room = Math.min(candidates.length, MOST_TESTS - RANDOM_TESTS - chosen.size);
  return [
    ...chosen,
    ...Array.from(
      { length: room },
      (_, i) => candidates[Math.floor((i * candidates.length) / room)]!,
    ),
    ...Array.from({ length: RANDOM_TESTS }, () => randomInput(judge, random, casesEach)),
  ];
}
