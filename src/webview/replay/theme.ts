/** The style sheet's colours, in the forms that a canvas takes. */

export type Theme = ReturnType<typeof readTheme>;

export function readTheme(element: Element) {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  const [unseen, frontier, visited] = [colour('unseen'), colour('hop'), colour('visited')];

  // Painting each colour is the one way to turn any CSS colour into bytes.
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  [unseen, frontier, visited].forEach((fillStyle, x) =>
    Object.assign(pen, { fillStyle }).fillRect(x, 0, 1, 1),
  );
  return {
    unseen,
    frontier,
    visited,
    /** Pixels, indexed by a cell's state. */
    byState: new Uint32Array(pen.getImageData(0, 0, 3, 1).data.buffer),
    doubling: colour('arc'),
    text: colour('text'),
    quiet: colour('quiet'),
    background: colour('background'),
    font: style.fontFamily,
  };
}
