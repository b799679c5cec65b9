import { Material, Mesh, Plane, Raycaster, Scene, Texture, Vector2, Vector3, WebGLRenderer } from 'three';
import { SQUARES } from '../squares';
import type { Place } from '../surface';
import type { Wave } from '../wave';
import { Discs } from './discs';
import { Furniture } from './furniture';
import { centreOf, squareUnder } from './layout';
import { type Marked, Marks } from './marks';
import { Orbit } from './orbit';

/** The 3D board. It draws when asked and while something moves, and is idle otherwise. */
export class Stage {
  readonly orbit = new Orbit();
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #furniture = new Furniture();
  readonly #discs = new Discs();
  readonly #marks = new Marks();
  readonly #wave: Wave;
  readonly #onplaces: (places: Place[]) => void;
  #marked: Marked = { legal: [], mover: 'X' };
  #aspect = 1;
  #aimed = false;
  #frame = 0;

  constructor(context: WebGL2RenderingContext, wave: Wave, onplaces: (places: Place[]) => void) {
    this.#renderer = new WebGLRenderer({ canvas: context.canvas, context, alpha: true });
    this.#wave = wave;
    this.#onplaces = onplaces;
    this.#scene.add(this.#furniture, this.#discs, this.#marks);
  }

  resize(width: number, height: number) {
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#aspect = width / height;
    this.#aimed = false;
    // A resized canvas is blank, so waiting for the next frame would flash.
    cancelAnimationFrame(this.#frame);
    this.#draw();
  }

  mark(marked: Marked) {
    this.#marked = marked;
    this.redraw();
  }

  /** To be called after the orbit has changed. */
  reaim() {
    this.#aimed = false;
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** The square at a point given in fractions of the canvas. */
  pick(x: number, y: number): number | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.orbit.camera);
    const point = caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
    return point ? squareUnder(point) : undefined;
  }

  dispose() {
    cancelAnimationFrame(this.#frame);
    this.#scene.traverse((object) => {
      if (!(object instanceof Mesh && object.material instanceof Material)) return;
      for (const part of Object.values(object.material)) if (part instanceof Texture) part.dispose();
      object.material.dispose();
      object.geometry.dispose();
    });
    this.#renderer.dispose();
    // Browsers allow only a few contexts, and would otherwise keep this one until it is collected.
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #draw() {
    const now = performance.now();
    this.#frame = 0;
    if (!this.#aimed) {
      this.orbit.aim(now, this.#aspect);
      this.#furniture.face(this.orbit.quarters);
      this.#aimed = now >= this.orbit.arrival;
      this.#onplaces(SQUARES.map((square) => this.#placeOf(square)));
    }
    const resting = now >= this.#wave.end;
    this.#discs.arrange(this.#wave, now);
    this.#marks.arrange(this.#marked, resting);
    this.#renderer.render(this.#scene, this.orbit.camera);
    if (!resting || !this.#aimed) this.redraw();
  }

  #placeOf(square: number): Place {
    const { camera } = this.orbit;
    const centre = centreOf(square);
    const beside = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0).add(centre).project(camera);
    const { x, y } = centre.project(camera);
    return { x: (x + 1) / 2, y: (1 - y) / 2, size: (beside.x - x) / 2 };
  }
}
