/** Puts the views together, and decides which pair they show. */
import { caseCount, pairAt } from '../core/input/cases';
import { findJudge } from '../core/judges';
import type { Pair } from '../core/moves';
import { Search } from '../core/search';
import { t } from '../core/words';
import { FIRST_MISTAKE, type CaseList, type Subject } from '../protocol/messages';
import { AnswerView } from './answer';
import { CaseListView } from './caseList';
import { button, clamp, fill, html } from './dom';
import { findingView } from './finding';
import { save, send, state } from './host';
import { ReplayView } from './replay/view';
import { TryAnother } from './tryAnother';

const samePair = (a: Pair | undefined, b: Pair | undefined) => a?.n === b?.n && a?.k === b?.k;

export class Page {
  private readonly finding = html('div');
  private readonly notice = html('section', { id: 'notice' });
  private readonly answer = new AnswerView();
  private readonly replay = new ReplayView();
  private readonly list = new CaseListView((index) => this.chooseCase(index));
  private readonly form = new TryAnother((pair, judge) =>
    this.change({ pair, judge: judge.id, caseIndex: undefined, finding: undefined }),
  );
  private cases: CaseList | undefined;

  constructor(body: HTMLElement) {
    const top = html('div', { id: 'top' }, this.finding, this.notice, this.answer.element);
    const side = html('div', { id: 'side' }, this.list.element, this.form.element);
    body.append(html('main', {}, top, side, this.replay.element));
    this.render();
  }

  show(subject: Subject, cases: CaseList | undefined): void {
    const isRepeat = subject.id === state().subject.id;
    if (isRepeat) return cases && this.followFile(cases);
    this.cases = cases;
    this.change(this.fromFile(subject), true);
    this.list.show(cases, state().subject.caseIndex, true);
    window.scrollTo(0, 0);
  }

  followFile(cases: CaseList): void {
    const { subject } = state();
    let { caseIndex } = subject;
    // Lines added or removed above the chosen case move it.
    if (
      caseIndex !== undefined &&
      subject.pair &&
      this.cases &&
      !samePair(pairAt(cases, caseIndex), subject.pair)
    ) {
      const moved = caseIndex + caseCount(cases) - caseCount(this.cases);
      if (samePair(pairAt(cases, moved), subject.pair)) caseIndex = moved;
    }
    const isFirst = !this.cases;
    this.cases = cases;
    this.change(this.fromFile({ ...subject, caseIndex }));
    this.list.show(cases, state().subject.caseIndex, isFirst);
  }

  loseFile(message: string): void {
    this.list.showLoss(message);
  }

  private chooseCase(caseIndex: number): void {
    this.change(this.fromFile({ ...state().subject, caseIndex }));
    this.list.choose(caseIndex);
  }

  /** The subject, with the pair and judge that the file now has for its chosen case. */
  private fromFile(subject: Subject): Subject {
    const { cases } = this;
    if (!cases) return subject;
    if (subject.caseIndex === undefined) return { ...subject, fileUri: cases.uri };
    const showsMistake =
      cases.firstMistake && (subject.caseIndex === FIRST_MISTAKE || caseCount(cases) === 0);
    const caseIndex = showsMistake
      ? FIRST_MISTAKE
      : clamp(subject.caseIndex, 0, caseCount(cases) - 1);
    return {
      ...subject,
      fileUri: cases.uri,
      judge: cases.judge,
      caseIndex,
      pair: pairAt(cases, caseIndex),
    };
  }

  /** The replay and the chosen route are kept for as long as the search stays the same. */
  private change(change: Partial<Subject>, isNewRequest = false): void {
    const { subject: before, replay } = state();
    const subject = isNewRequest ? (change as Subject) : { ...before, ...change };
    const isSameSearch =
      !isNewRequest && samePair(subject.pair, before.pair) && subject.judge === before.judge;
    save(
      isSameSearch
        ? { subject }
        : { subject, routeIndex: 0, replay: { ...replay, position: 0, columns: undefined } },
    );
    if (subject.caseIndex === undefined) this.list.choose(undefined);
    if (isSameSearch) this.renderMessages();
    else this.render();
  }

  private render(): void {
    const { pair, judge: id } = state().subject;
    const judge = findJudge(id)!;
    this.renderMessages();
    this.form.show(pair, judge);
    this.answer.element.hidden = this.replay.element.hidden = !pair;
    if (!pair) return this.replay.pause();
    const search = new Search(pair, judge).finish();
    const route = search.route();
    this.answer.show(search, route, judge);
    this.replay.show(search, route);
  }

  private renderMessages(): void {
    const { pair, finding, caseIndex, fileUri } = state().subject;
    fill(this.finding, finding && findingView(finding, pair !== undefined));
    this.notice.hidden = pair !== undefined || finding !== undefined;
    const { cases } = this;
    if (!cases || caseIndex === undefined || pair) {
      const invitation =
        !fileUri &&
        html('p', {}, t('Enter N and K to see the fastest route and how the search finds it.'));
      return fill(this.notice, !this.notice.hidden && html('h1', {}, 'Catch That Cow'), invitation);
    }
    const line = cases.line[caseIndex] ?? cases.firstMistake?.line ?? 0;
    const note =
      caseIndex === FIRST_MISTAKE
        ? cases.firstMistake
        : cases.errors.find((error) => error.line === line);
    fill(
      this.notice,
      html('h1', {}, t('Mistake on line {0}', line + 1)),
      html('p', {}, note?.message ?? t('This line is not a valid case.')),
      button(t('Go to Line'), () => send({ type: 'openLine', line })),
    );
  }
}
