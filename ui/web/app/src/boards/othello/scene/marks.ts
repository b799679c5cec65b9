import { type BufferGeometry, CircleGeometry, Group, Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import type { Disc } from '../squares';
import { centreOf, DISC_HEIGHT, DISC_RADIUS } from './layout';

/** What is pointed out on the board. */
export interface Marked {
  legal: number[];
  mover: Disc;
  last?: number | undefined;
  /** The legal square under the mouse, which shows a ghost of the disc. */
  hover?: number | undefined;
  /** The keyboard's square. */
  cursor?: number | undefined;
}

function decal(geometry: BufferGeometry, color: string, opacity: number) {
  const material = new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
  return new Mesh(geometry.rotateX(-Math.PI / 2), material);
}

function put(mesh: Mesh, square: number | undefined, height: number) {
  mesh.visible = square !== undefined;
  if (square !== undefined) mesh.position.copy(centreOf(square)).setY(height);
}

export class Marks extends Group {
  readonly #dot = decal(new CircleGeometry(0.125, 24), '#f6efd9', 0.62);
  readonly #dots: Mesh[] = [];
  readonly #last = decal(new CircleGeometry(0.095, 20), '#d9542b', 1);
  readonly #ghost = decal(new CircleGeometry(DISC_RADIUS, 36), '#000', 0.5);
  readonly #cursor = decal(new RingGeometry(0.61, 0.72, 4, 1, Math.PI / 4), '#ffd873', 1);

  constructor() {
    super();
    this.add(this.#last, this.#ghost, this.#cursor);
  }

  /** Until the discs are `resting`, only the cursor shows. */
  arrange({ legal, mover, last, hover, cursor }: Marked, resting: boolean) {
    while (this.#dots.length < legal.length) {
      const dot = this.#dot.clone();
      this.#dots.push(dot);
      this.add(dot);
    }
    this.#dots.forEach((dot, at) => put(dot, resting && legal[at] !== hover ? legal[at] : undefined, 0.012));
    put(this.#last, resting ? last : undefined, DISC_HEIGHT + 0.004);
    put(this.#ghost, resting ? hover : undefined, 0.014);
    put(this.#cursor, cursor, 0.016);
    this.#ghost.material.color.set(mover === 'O' ? '#fff' : '#000');
  }
}
