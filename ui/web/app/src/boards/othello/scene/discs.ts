import {
  AddOperation,
  BufferAttribute,
  Color,
  Group,
  InstancedMesh,
  LatheGeometry,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
  PlaneGeometry,
  Vector2,
  Vector3,
} from 'three';
import { SQUARES } from '../squares';
import type { Pose, Wave } from '../wave';
import { centreOf, DISC_HEIGHT, DISC_RADIUS } from './layout';
import { room, roundShadow } from './textures';

/** Half of a disc's outline from its seam to its centre: a rounded edge, then a low dome. */
const PROFILE = [
  [1, 0.02],
  [1, 0.3],
  [0.985, 0.52],
  [0.95, 0.7],
  [0.89, 0.81],
  [0.8, 0.87],
  [0.6, 0.94],
  [0.3, 0.99],
  [0, 1],
] as const;

/** Black side up. */
function discGeometry(): LatheGeometry {
  const top = PROFILE.map(([out, up]) => new Vector2(out * DISC_RADIUS, (up * DISC_HEIGHT) / 2));
  const bottom = top.map(({ x, y }) => new Vector2(x, -y)).reverse();
  const geometry = new LatheGeometry([...bottom, ...top], 36);
  const position = geometry.getAttribute('position');
  const colours = new Float32Array(position.count * 3);
  const [ebony, ivory] = [new Color('#131315'), new Color('#ece5d3')];
  for (let at = 0; at < position.count; at++)
    (position.getY(at) > 0 ? ebony : ivory).toArray(colours, at * 3);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

/** Every disc and its shadow, in two draw calls. */
export class Discs extends Group {
  readonly #discs = new InstancedMesh(
    discGeometry(),
    new MeshPhongMaterial({
      vertexColors: true,
      shininess: 70,
      specular: 0x1c1c1c,
      envMap: room(),
      combine: AddOperation,
      reflectivity: 0.07,
    }),
    64,
  );
  readonly #shadows = new InstancedMesh(
    new PlaneGeometry(1.04, 1.04).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map: roundShadow(), transparent: true, depthWrite: false }),
    64,
  );
  readonly #model = new Object3D();

  constructor() {
    super();
    this.#discs.frustumCulled = this.#shadows.frustumCulled = false;
    this.add(this.#shadows, this.#discs);
  }

  arrange(wave: Wave, now: number) {
    let count = 0;
    for (const square of SQUARES) {
      const pose = wave.pose(square, now);
      if (pose) this.#put(count++, square, pose);
    }
    for (const mesh of [this.#discs, this.#shadows]) {
      mesh.count = count;
      mesh.instanceMatrix.needsUpdate = true;
    }
  }

  #put(index: number, square: number, { disc, turn, lift, origin }: Pose) {
    const model = this.#model;
    const centre = centreOf(square);
    // A disc rolls away from the move that turned it.
    const away = origin === square ? new Vector3(1, 0, 0) : centre.clone().sub(centreOf(origin)).normalize();
    const angle = Math.PI * (turn + (disc === 'O' ? 1 : 0));
    model.quaternion.setFromAxisAngle(new Vector3(away.z, 0, -away.x), angle);
    model.position.copy(centre).setY(DISC_HEIGHT / 2 + lift);
    model.scale.setScalar(1);
    model.updateMatrix();
    this.#discs.setMatrixAt(index, model.matrix);

    model.quaternion.identity();
    model.position.set(centre.x + 0.04 + lift * 0.3, 0.006, centre.z + 0.045 + lift * 0.2);
    model.scale.setScalar(1 - Math.min(lift, 1) * 0.3);
    model.updateMatrix();
    this.#shadows.setMatrixAt(index, model.matrix);
  }
}
