/** Which known kinds of fault a set of tests would let through. */
import { caseCount, pairAt, type Cases } from '../../input/cases';
import type { Judge } from '../../problem/judges';
import type { Pairs } from '../../problem/moves';
import { faultsFor, triggersOf, type Fault, type Trigger } from './catalogue';

/** Some imitations run a whole search, so a huge file is judged by its start. */
const MOST_CASES = 200;

export class Coverage {
  private readonly untriggered = new Map<Fault, Trigger[]>();

  add(cases: Cases, judge: Judge): void {
    const length = Math.min(caseCount(cases), MOST_CASES);
    this.addInput(
      Array.from({ length }, (_, index) => pairAt(cases, index)!),
      judge,
    );
  }

  /** Returns whether the input sets off anything that no earlier one did. */
  addInput(input: Pairs, judge: Judge): boolean {
    let isNew = false;
    for (const fault of faultsFor(judge)) {
      const before = this.untriggered.get(fault) ?? triggersOf(fault);
      const after = before.filter((trigger) => !trigger(input, judge));
      this.untriggered.set(fault, after);
      isNew ||= after.length < before.length;
    }
    return isNew;
  }

  get missed(): Fault[] {
    return [...this.untriggered].filter(([, left]) => left.length > 0).map(([fault]) => fault);
  }
}
