import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { DEPTH, HALF, RIM } from './layout';

const HOME_TILT = 0.42;
const GLIDE_MS = 450;
const DISTANCE = 26;
const CORNERS = [-HALF, HALF].flatMap((x) =>
  [-HALF, HALF].flatMap((z) => [RIM, RIM - DEPTH].map((y) => new Vector3(x, y, z))),
);

interface Angles {
  /** Around the board, in radians. */
  turn: number;
  /** From straight above, in radians. */
  tilt: number;
}

/** A camera that circles the board, and always frames the whole of it. */
export class Orbit {
  readonly camera = new PerspectiveCamera(30, 1, 15, 40);
  #from: Angles = { turn: 0, tilt: HOME_TILT };
  #to = this.#from;
  #arrival = 0;

  get arrival() {
    return this.#arrival;
  }

  get quarters() {
    return Math.round(this.#to.turn / (Math.PI / 2));
  }

  get isHome() {
    return Math.abs(Math.sin(this.#to.turn / 2)) < 1e-6 && this.#to.tilt === HOME_TILT;
  }

  drag(turn: number, tilt: number) {
    this.#to = { turn: this.#to.turn + turn, tilt: MathUtils.clamp(this.#to.tilt + tilt, 0.02, 1.05) };
    this.#arrival = 0;
  }

  turnQuarter(now: number, animate: boolean) {
    this.#glide({ turn: ((this.quarters + 1) * Math.PI) / 2, tilt: this.#to.tilt }, now, animate);
  }

  reset(now: number, animate: boolean) {
    const circle = 2 * Math.PI;
    this.#glide({ turn: Math.round(this.#to.turn / circle) * circle, tilt: HOME_TILT }, now, animate);
  }

  /** Places the camera for this instant, on a canvas of this shape. */
  aim(now: number, aspect: number) {
    const { turn, tilt } = this.#at(now);
    const { camera } = this;
    camera.position.setFromSphericalCoords(DISTANCE, tilt, turn);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    camera.clearViewOffset();
    camera.aspect = aspect;
    camera.updateProjectionMatrix();

    // Crop the picture to the board, which perspective leaves off centre.
    const seen = CORNERS.map((corner) => corner.clone().project(camera));
    const span = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;
    const [[left, right], [bottom, top]] = [span(seen.map(({ x }) => x)), span(seen.map(({ y }) => y))];
    const size = (Math.max(right - left, top - bottom) / 2) * 1.004;
    const [x, y] = [0.5 + (left + right) / 4 - size / 2, 0.5 - (bottom + top) / 4 - size / 2];
    camera.setViewOffset(aspect, 1, x * aspect, y, size * aspect, size);
  }

  #glide(to: Angles, now: number, animate: boolean) {
    this.#from = this.#at(now);
    this.#to = to;
    this.#arrival = animate ? now + GLIDE_MS : 0;
  }

  #at(now: number): Angles {
    const done = MathUtils.smootherstep(now, this.#arrival - GLIDE_MS, this.#arrival);
    return {
      turn: MathUtils.lerp(this.#from.turn, this.#to.turn, done),
      tilt: MathUtils.lerp(this.#from.tilt, this.#to.tilt, done),
    };
  }
}
