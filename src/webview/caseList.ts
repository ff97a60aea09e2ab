/** A file's cases. Only the rows in view exist, so any number of them scrolls smoothly. */
import { BAD, caseCount, pairAt } from '../input/cases';
import { fewestMinutes } from '../problem/halving';
import { findJudge } from '../problem/judges';
import { casesText, t } from '../text/wording';
import { button, clamp, fill, html, section, setAvailable } from './dom';
import { send } from './host';
import type { CaseList } from './protocol';

const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 8;
/** Browsers limit an element's height. Past this, a pixel of scrolling moves more than a pixel. */
const MOST_HEIGHT = 8_000_000;

export class CaseListView {
  private readonly title = html('span');
  private readonly summary = html('p', { class: 'quiet' });
  private readonly trouble = html('p', { class: 'error', role: 'status' });
  private readonly rows = html('div', { class: 'rows', role: 'none' });
  private readonly track = html('div', { role: 'none' }, this.rows);
  private readonly box = html(
    'div',
    { id: 'case-list', role: 'listbox', tabindex: 0, 'aria-label': t('Cases') },
    this.track,
  );
  private readonly goTo = button(t('Go to Line'), () => this.openLine(), 'link');
  private readonly nextMarked = button(t('Next problem'), () => this.chooseNextMarked(), 'link');
  private readonly actions = html(
    'div',
    { class: 'row links' },
    this.goTo,
    this.nextMarked,
    button(t('Select Judge...'), () => send({ type: 'selectJudge' }), 'link'),
  );
  readonly element = section(
    'cases',
    this.title,
    this.summary,
    this.trouble,
    this.box,
    this.actions,
  );

  private cases: CaseList | undefined;
  private chosen: number | undefined;
  /** Choices that the host has yet to answer. Until it has, the next key goes on from the last. */
  private unanswered = 0;

  constructor() {
    this.element.hidden = true;
    this.box.addEventListener('scroll', () => this.draw());
    this.box.addEventListener('keydown', (event) => this.onKey(event));
    this.box.addEventListener('click', (event) => {
      const index = (event.target as HTMLElement).closest<HTMLElement>('[data-index]')?.dataset
        .index;
      if (event.detail > 1) this.openLine();
      else if (index) this.pick(Number(index));
    });
  }

  private get count(): number {
    return this.cases ? caseCount(this.cases) : 0;
  }

  private get rowsPerPixel(): number {
    const hidden = Math.max(1, this.count - ROWS_IN_VIEW);
    return hidden / Math.min(hidden * ROW_HEIGHT, MOST_HEIGHT);
  }

  show(cases: CaseList | undefined, chosen: number | undefined, reveal: boolean): void {
    this.cases = cases;
    if (reveal || this.unanswered <= 1) this.chosen = chosen;
    this.unanswered = reveal ? 0 : Math.max(0, this.unanswered - 1);
    this.element.hidden = !cases;
    if (!cases) return;
    const { firstMistake } = cases;
    fill(this.title, cases.name);
    fill(this.summary, `${casesText(this.count)} · ${cases.judgeReason}`);
    fill(
      this.trouble,
      firstMistake && t('Line {0}: {1}', firstMistake.line + 1, firstMistake.message),
    );
    this.actions.hidden = false;
    this.box.hidden = this.count === 0;
    this.nextMarked.hidden = !cases.disagreeing.includes(1) && !cases.n.includes(BAD);
    const inView = Math.min(this.count, ROWS_IN_VIEW);
    this.box.style.height = this.rows.style.height = `${inView * ROW_HEIGHT}px`;
    this.track.style.height = `${inView * ROW_HEIGHT + (this.count - inView) / this.rowsPerPixel}px`;
    if (reveal) this.choose(chosen);
    else this.draw();
  }

  showLoss(message: string): void {
    this.cases = undefined;
    this.element.hidden = false;
    this.box.hidden = this.actions.hidden = true;
    if (!this.title.textContent) fill(this.title, t('Cases'));
    fill(this.summary);
    fill(this.trouble, message);
  }

  private choose(index: number | undefined): void {
    this.chosen = index;
    if (index !== undefined) {
      const top = clamp(this.box.scrollTop * this.rowsPerPixel, index + 1 - ROWS_IN_VIEW, index);
      this.box.scrollTop = top / this.rowsPerPixel;
    }
    this.draw();
  }

  /** The answer above changes height with a choice, and the list must stay under the pointer. */
  keepInPlace(change: () => void): void {
    const before = this.box.getBoundingClientRect().top;
    change();
    if (this.unanswered > 0) window.scrollBy(0, this.box.getBoundingClientRect().top - before);
  }

  private pick(index: number): void {
    const caseIndex = clamp(index, 0, this.count - 1);
    this.unanswered++;
    this.choose(caseIndex);
    send({ type: 'chooseCase', caseIndex });
  }

  private chooseNextMarked(): void {
    const { n, disagreeing } = this.cases!;
    for (let ahead = 1; ahead <= this.count; ahead++) {
      const index = ((this.chosen ?? -1) + ahead) % this.count;
      if (n[index] === BAD || disagreeing[index] === 1) return this.pick(index);
    }
  }

  private openLine(): void {
    const line = this.cases?.line[this.chosen ?? -1];
    if (line !== undefined) send({ type: 'openLine', line });
  }

  private onKey(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: ROWS_IN_VIEW,
      PageUp: -ROWS_IN_VIEW,
      Home: -Infinity,
      End: Infinity,
    };
    const move = moves[event.key];
    if (event.key === 'Enter') this.openLine();
    else if (move === undefined) return;
    else this.pick((this.chosen ?? -1) + move);
    event.preventDefault();
  }

  private draw(): void {
    if (!this.cases) return;
    const top = this.box.scrollTop * this.rowsPerPixel;
    const first = Math.floor(top);
    const length = clamp(this.count - first, 0, ROWS_IN_VIEW + 1);
    const rows = Array.from({ length }, (_, offset) => this.row(this.cases!, first + offset));
    if (rows[0]) rows[0].style.marginTop = `${(first - top) * ROW_HEIGHT}px`;
    fill(this.rows, ...rows);
    const active = rows[(this.chosen ?? -1) - first];
    if (active) this.box.setAttribute('aria-activedescendant', active.id);
    else this.box.removeAttribute('aria-activedescendant');
    setAvailable(this.goTo, this.cases.line[this.chosen ?? -1] !== undefined);
  }

  private row(cases: CaseList, index: number): HTMLElement {
    const pair = pairAt(cases, index);
    const line = cases.line[index]!;
    const mark = pair
      ? cases.disagreeing[index] === 1 && t('✗ answer file differs')
      : `✗ ${cases.errors.find((error) => error.line === line)?.message ?? t('This line is not a valid case.')}`;
    return html(
      'div',
      {
        id: `case-${index}`,
        role: 'option',
        'data-index': index,
        'aria-selected': String(index === this.chosen),
        'aria-posinset': index + 1,
        'aria-setsize': this.count,
        title: mark,
      },
      html('span', { class: 'line' }, `${line + 1} `),
      pair && html('span', { class: 'pair' }, `${pair.n} ${pair.k} `),
      pair &&
        html(
          'span',
          {},
          `${t('{0} min', fewestMinutes(pair.n, pair.k, findJudge(cases.judge)!))} `,
        ),
      mark && html('span', { class: 'mark' }, mark),
    );
  }
}
