/** The replay's controls and clock. It never plays unasked. */
import type { Move } from '../../problem/moves';
import type { Search } from '../../problem/search';
import { grouped, t } from '../../text/wording';
import { button, fill, html, iconButton, labelled, section, select, setAvailable } from '../dom';
import { save, state } from '../host';
import type { ReplayState } from '../protocol';
import { Grid } from './grid';
import { Narration } from './narration';
import { Timeline } from './timeline';

const SPEEDS = [1, 2, 5, 20, 100, 1000, 20_000];
/** Faster than this, a view that pans with the current cell would only flicker. */
const FASTEST_FOLLOWED = 5;

const remember = (change: Partial<ReplayState>) =>
  save({ replay: { ...state().replay, ...change } });

export class ReplayView {
  private timeline!: Timeline;
  private frame: number | undefined;
  private readonly grid = new Grid((columns) => remember({ columns }));
  private readonly narration = new Narration();
  private readonly play = button(
    '',
    () => (this.frame ? this.pause() : this.start()),
    'primary play',
  );
  private readonly back = [
    iconButton('start', t('Go to the start'), () => this.moveBy(-Infinity)),
    iconButton('previous', t('Step back'), () => this.moveBy(-1)),
  ];
  private readonly forward = [
    iconButton('next', t('Step forward'), () => this.moveBy(1)),
    iconButton('end', t('Go to the end'), () => this.moveBy(Infinity)),
  ];
  private readonly slider = html('input', {
    type: 'range',
    min: 0,
    'aria-label': t('Replay position'),
  });
  private readonly unit = select(
    [
      ['minute', t('minute')],
      ['entry', t('queue entry')],
    ],
    (by) => {
      remember({ by: by as ReplayState['by'] });
      this.draw();
    },
  );
  private readonly speed = select(
    SPEEDS.map((speed) => [String(speed), t('{0} a second', grouped(speed))]),
    (speed) => remember({ speed: Number(speed) }),
  );

  readonly element = section(
    'replay',
    t('Replay the search'),
    html(
      'div',
      { class: 'row' },
      html('div', { class: 'row tight' }, ...this.back, this.play, ...this.forward),
      this.slider,
    ),
    html(
      'div',
      { class: 'row options' },
      labelled(t('Step by'), this.unit),
      labelled(t('Speed'), this.speed),
    ),
    this.narration.headline,
    this.grid.element,
    html(
      'div',
      { class: 'row spread' },
      html(
        'ul',
        { id: 'legend', 'aria-label': t('Legend') },
        html('li', { class: 'visited' }, t('visited')),
        html('li', { class: 'frontier' }, t('frontier (in the queue)')),
        html('li', { class: 'current' }, t('current')),
      ),
      html(
        'div',
        { class: 'row tight' },
        iconButton('minus', t('Zoom out'), () => this.grid.zoom(-1)),
        iconButton('plus', t('Zoom in'), () => this.grid.zoom(1)),
        button(t('Fit'), () => this.grid.fit()),
      ),
    ),
    this.narration.details,
  );

  constructor() {
    this.slider.addEventListener('input', () => {
      this.timeline.goToStop(this.slider.valueAsNumber, state().replay.by);
      this.pause();
    });
  }

  show(search: Search, route: readonly Move[]): void {
    const { by, position, speed, columns } = state().replay;
    this.timeline = new Timeline(search, route);
    this.timeline.seek(position);
    this.unit.value = by;
    this.speed.value = String(speed);
    this.grid.show(this.timeline, columns);
    this.pause();
  }

  pause(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    if (!this.element.hidden) this.draw();
  }

  private moveBy(steps: number): void {
    this.timeline.step(steps, state().replay.by);
    this.pause();
  }

  private start(): void {
    const { timeline } = this;
    if (timeline.position === timeline.end) timeline.seek(0);
    let last = performance.now();
    let owed = 1;
    const tick = (now: number) => {
      const { by, speed } = state().replay;
      // The tracing is the point of the search, so it is never rushed.
      const pace = timeline.search.caught ? Math.min(speed, FASTEST_FOLLOWED) : speed;
      owed += (Math.max(0, now - last) / 1000) * pace;
      last = now;
      this.frame = requestAnimationFrame(tick);
      if (owed < 1) return;
      timeline.play(Math.floor(owed), by);
      owed %= 1;
      if (timeline.position === timeline.end) this.pause();
      else this.draw();
    };
    tick(last);
  }

  private draw(): void {
    const { timeline, slider } = this;
    const { by, speed } = state().replay;
    const isPlaying = this.frame !== undefined;
    remember({ position: timeline.position });
    fill(this.play, isPlaying ? t('Pause') : t('Play'));
    this.back.forEach((control) => setAvailable(control, timeline.position > 0));
    this.forward.forEach((control) => setAvailable(control, timeline.position < timeline.end));
    this.narration.show(timeline, isPlaying);
    slider.max = String(timeline.lastStop(by));
    slider.value = String(timeline.stop(by));
    slider.ariaValueText = this.narration.headline.textContent;
    const holdsStill =
      speed > FASTEST_FOLLOWED || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.grid.follow(isPlaying && holdsStill);
  }
}
