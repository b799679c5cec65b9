import {
  DirectionalLight,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Path,
  PlaneGeometry,
  Shape,
  Vector2,
} from 'three';
import { DEPTH, HALF, RIM } from './layout';
import { baize, walnut } from './textures';

const BEVEL = 0.045;

function outline(half: number, radius: number): Shape {
  const shape = new Shape();
  const inner = half - radius;
  [
    [inner, inner],
    [-inner, inner],
    [-inner, -inner],
    [inner, -inner],
  ].forEach(([x = 0, y = 0], corner) => {
    shape.absarc(x, y, radius, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
  });
  return shape;
}

function frame(): ExtrudeGeometry {
  const shape = outline(HALF - BEVEL, 0.16);
  const hole = 4 + BEVEL;
  const corners = [
    new Vector2(-hole, -hole),
    new Vector2(-hole, hole),
    new Vector2(hole, hole),
    new Vector2(hole, -hole),
  ];
  shape.holes.push(new Path(corners));
  const geometry = new ExtrudeGeometry(shape, {
    depth: DEPTH - 2 * BEVEL,
    bevelSize: BEVEL,
    bevelThickness: BEVEL,
    bevelSegments: 3,
    curveSegments: 5,
  });
  geometry.rotateX(-Math.PI / 2).translate(0, RIM + BEVEL - DEPTH, 0);

  // One picture from above covers it; the outer sides take their grain from just inside the edge.
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  for (let at = 0; at < position.count; at++) {
    const inset = position.getY(at) < RIM - 2 * BEVEL ? 0.988 : 1;
    uv.setXY(
      at,
      0.5 + (position.getX(at) * inset) / (2 * HALF),
      0.5 - (position.getZ(at) * inset) / (2 * HALF),
    );
  }
  return geometry;
}

/** The empty board and the light on it. */
export class Furniture extends Group {
  readonly #wood = new MeshPhongMaterial({ shininess: 36, specular: 0x2a2118 });
  #quarters: number | undefined;

  constructor() {
    super();
    const cloth = new Mesh(
      new PlaneGeometry(8, 8).rotateX(-Math.PI / 2),
      new MeshLambertMaterial({ map: baize() }),
    );
    const lamp = new DirectionalLight(0xfff3df, 1.9);
    lamp.position.set(-5, 9, -3);
    this.add(cloth, new Mesh(frame(), this.#wood), lamp, new HemisphereLight(0xffffff, 0x6b7a66, 1.65));
  }

  /** Keeps the coordinates upright for a camera that has gone round by so many `quarters`. */
  face(quarters: number) {
    if (quarters === this.#quarters) return;
    this.#quarters = quarters;
    this.#wood.map?.dispose();
    this.#wood.map = walnut(quarters);
  }
}
