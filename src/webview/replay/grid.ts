/** The whole line, wrapped into rows. Zooming changes the cells in a row, and panning is scrolling. */
import { LINE_END } from '../../problem/moves';
import { t } from '../../text/wording';
import { clamp, html } from '../dom';
import { GUTTER, PADDING, Painter } from './painter';
import type { Timeline } from './timeline';

/** Round numbers, so that a row's label tells every position in it. */
const ZOOMS = [5, 10, 20, 50, 100, 200, 500, 1000];
const LARGEST_CELL = { width: 96, height: 44 };

export class Grid {
  private readonly canvas = html('canvas');
  private readonly track = html('div', {}, this.canvas);
  readonly element = html(
    'div',
    {
      id: 'grid',
      tabindex: 0,
      role: 'img',
      'aria-label': t('The cells of the line. Plus and minus zoom, and the arrow keys pan.'),
    },
    this.track,
  );
  private readonly painter = new Painter(this.canvas);
  private timeline: Timeline | undefined;
  private chosenColumns: number | undefined;

  constructor(private readonly onZoom: (columns: number | undefined) => void) {
    const { element } = this;
    new ResizeObserver(() => this.draw()).observe(element);
    // VS Code changes the theme by rewriting the root's style.
    new MutationObserver(() => this.draw(true)).observe(document.documentElement, {
      attributes: true,
    });
    element.addEventListener('scroll', () => this.draw());
    element.addEventListener('keydown', (event) => {
      const steps = { '+': 1, '=': 1, '-': -1 }[event.key];
      if (steps && !event.ctrlKey && !event.metaKey) this.zoom(steps);
    });
    element.addEventListener('wheel', (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(-Math.sign(event.deltaY), event.clientY - element.getBoundingClientRect().top);
    });
    this.canvas.addEventListener('pointerdown', (event) =>
      this.canvas.setPointerCapture(event.pointerId),
    );
    this.canvas.addEventListener('pointermove', (event) => {
      if (event.buttons === 1 && event.pointerType === 'mouse') {
        element.scrollTop -= event.movementY;
      }
    });
  }

  show(timeline: Timeline, columns: number | undefined): void {
    this.timeline = timeline;
    this.chosenColumns = ZOOMS.find((zoom) => zoom === columns);
    this.element.scrollTop = 0;
  }

  /** Zooms around a height in the view, or else around the cell of interest. */
  zoom(steps: number, anchorY?: number): void {
    const before = this.geometry();
    const y = anchorY ?? before.height / 2;
    const atAnchor = ((before.top + y) / before.cellHeight) * before.columns;
    const cell = anchorY === undefined && this.isInView(this.focus) ? this.focus : atAnchor;
    this.onZoom(
      (this.chosenColumns =
        ZOOMS[clamp(ZOOMS.indexOf(before.columns) - steps, 0, ZOOMS.length - 1)]),
    );
    this.scrollTo(cell, y);
    this.draw();
  }

  fit(): void {
    this.onZoom((this.chosenColumns = undefined));
    this.element.scrollTop = 0;
    this.follow();
  }

  /** Draws the current step, and pans to it if it is out of view. */
  follow(keepView = false): void {
    if (!keepView && !this.isInView(this.focus)) {
      this.scrollTo(this.focus, this.element.clientHeight / 2);
    }
    this.draw();
  }

  private get focus(): number {
    const { search, traced } = this.timeline!;
    return traced.at(-1)?.from ?? (search.current < 0 ? search.pair.n : search.current);
  }

  private isInView(cell: number): boolean {
    const { top, height, columns, cellHeight } = this.geometry();
    const y = Math.floor(cell / columns) * cellHeight;
    return y >= top - 1 && y + cellHeight <= top + height + 1;
  }

  private scrollTo(cell: number, y: number): void {
    const { columns, cellHeight } = this.geometry();
    this.element.scrollTop = (Math.floor(cell / columns) - Math.floor(y / cellHeight)) * cellHeight;
  }

  /** Also sizes the scrolling track. Unzoomed, the view reaches twice as far as the farmer or the cow. */
  private geometry() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const room = height - 2 * PADDING;
    const { n, k } = this.timeline!.search.pair;
    const cellsWanted = Math.min(LINE_END, 2 * Math.max(n, k)) + 1;
    const widthAt = (columns: number) => (width - GUTTER) / columns;
    const fits = (columns: number) =>
      widthAt(columns) <= LARGEST_CELL.width &&
      Math.ceil(cellsWanted / columns) * Math.max(1, Math.min(30, widthAt(columns))) <= room;
    const columns = this.chosenColumns ?? ZOOMS.find(fits) ?? ZOOMS.at(-1)!;
    const rows = Math.ceil((LINE_END + 1) / columns);
    const cellWidth = widthAt(columns);
    const toFit = this.chosenColumns ? Infinity : room / Math.ceil(cellsWanted / columns);
    const cellHeight = Math.max(Math.min(cellWidth, LARGEST_CELL.height, toFit), room / rows);
    this.track.style.height = `${Math.floor(rows * cellHeight) + 2 * PADDING}px`;
    return { width, height, columns, cellWidth, cellHeight, top: this.element.scrollTop };
  }

  private draw(hasNewTheme = false): void {
    if (hasNewTheme) this.painter.forgetTheme();
    if (this.timeline && this.element.clientWidth > GUTTER) {
      this.painter.paint(this.timeline, this.geometry());
    }
  }
}
