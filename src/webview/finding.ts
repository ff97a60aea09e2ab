/** What a hunt found wrong with a solution. */
import { inputHeading, inText } from '../hunt/report';
import { verdictName } from '../hunt/verdict';
import { findJudge, judgeName } from '../problem/judges';
import { abridged, t } from '../text/wording';
import { button, html, section } from './dom';
import { send } from './host';
import type { Finding } from './protocol';

const text = (content: string, label: string) =>
  html('pre', { tabindex: 0, role: 'group', 'aria-label': label }, content);

const block = (heading: string, content = '') =>
  html('div', {}, html('h3', {}, heading), text(content.trimEnd() || t('(nothing)'), heading));

export function findingView({ report, sourceName }: Finding, hasRoute: boolean): HTMLElement {
  const { verdict, reason, input, expected, cause, details, line, notes } = inText(report);
  const comparison =
    input !== undefined &&
    html(
      'div',
      { class: 'comparison' },
      block(inputHeading(report.smallest), input),
      block(t('Expected'), abridged(expected ?? '')),
      block(t('Actual'), report.actual),
    );
  const fullReport =
    Boolean(details) &&
    html(
      'details',
      { open: verdict === 'CE' },
      html('summary', {}, t('Full report')),
      text(details!, t('Full report')),
    );
  return html(
    'div',
    {},
    section(
      'finding',
      `${sourceName}: ${verdictName(verdict)}`,
      html('p', {}, reason),
      html(
        'p',
        { id: 'finding-judge', class: 'quiet' },
        `${t('Judge: {0}.', report.judgeReason ?? judgeName(findJudge(report.judge)!))} `,
        button(t('Change Judge...'), () => send({ type: 'changeJudge' }), 'link'),
      ),
      comparison,
      cause !== undefined && html('p', {}, html('strong', {}, t('Likely cause:')), ` ${cause}`),
      report.observed !== undefined &&
        html('p', {}, html('strong', {}, t('Observed:')), ` ${report.observed}`),
      ...notes.map((note) => html('p', { class: 'quiet' }, note)),
      fullReport,
      html(
        'div',
        { class: 'row' },
        line !== undefined &&
          button(t('Go to line {0}', line), () => send({ type: 'openSource' }), 'primary'),
        input !== undefined && button(t('Save as test files'), () => send({ type: 'saveCase' })),
      ),
    ),
    hasRoute && html('p', { class: 'quiet lead-in' }, t('The right answer:')),
  );
}
