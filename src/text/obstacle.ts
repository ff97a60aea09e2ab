/** An expected obstacle. It is shown as its message alone, while a bug keeps its stack. */
export class Obstacle extends Error {}
