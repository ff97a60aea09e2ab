/** The order of a hunt: what is cheap and telling first, then breadth until the time is up. */
import { takesManyCases, type Judge } from '../problem/judges';
import { SAMPLE, type Pair, type Pairs } from '../problem/moves';
import { t } from '../text/wording';
import * as probes from './probes';

export interface Stage {
  readonly name: string;
  readonly inputs: readonly Pairs[];
  readonly isSanitized: boolean;
  /** The share of the hunt's time after which the stage gives way, so a slow program meets them all. */
  readonly endsBy: number;
}

/** Every pair up to this sum is tried before anything large. */
const SMALL_SUM = 14;

const alone = (pairs: readonly Pair[]): Pairs[] => pairs.map((pair) => [pair]);

const stage = (name: string, inputs: readonly Pairs[], endsBy: number): Stage => ({
  name,
  inputs,
  endsBy,
  isSanitized: false,
});

const sanitized = ({ name, inputs, endsBy }: Stage): Stage => ({
  name: t('{0}, under sanitizers', name),
  inputs,
  endsBy: Math.max(endsBy, 1),
  isSanitized: true,
});

export function fixedStages(judge: Judge, random: probes.Random): Stage[] {
  const smallPairs: Pair[] = [];
  for (const pair of probes.smallPairs(judge)) {
    if (pair.n + pair.k > SMALL_SUM) break;
    smallPairs.push(pair);
  }
  const sample = stage(t('the sample'), [[SAMPLE]], Infinity);
  const boundaries = stage(t('boundaries'), alone(probes.boundaries(judge)), 1);
  const small = stage(t('small cases'), alone(smallPairs), 0.35);
  const structural = stage(t('structural limits'), alone(probes.structuralPairs(judge)), 1);
  const sequences = stage(
    t('sequences of cases'),
    [...probes.sequences(judge, random), ...probes.longSequences(judge)],
    1.25,
  );
  // The first two fill the wait for the slower sanitizer build.
  return [
    ...[sample, boundaries],
    ...[sample, boundaries].map(sanitized),
    ...[small, structural, sequences],
    ...[structural, small, sequences].map(sanitized),
  ];
}

/** Without end: two random inputs for each one that widens the exhaustive search. */
export function* openEndedInputs(judge: Judge, random: probes.Random): Generator<Pairs, never> {
  const small = probes.smallPairs(judge);
  const cases = takesManyCases(judge) ? probes.USUAL_MOST_CASES : 1;
  for (;;) {
    yield probes.randomInput(judge, random, cases);
    yield probes.randomInput(judge, random, 1 + Math.floor(random() * cases));
    yield Array.from({ length: cases }, () => small.next().value);
  }
}

export function* until<T>(
  isOver: () => boolean,
  items: Iterator<T>,
  most = Infinity,
): Generator<T> {
  for (let count = 0; count < most && !isOver(); count++) {
    const next = items.next();
    if (next.done) return;
    yield next.value;
  }
}
