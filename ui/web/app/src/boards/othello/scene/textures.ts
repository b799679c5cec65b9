import { CanvasTexture, CubeTexture, SRGBColorSpace } from 'three';
import { FILES } from '../squares';
import { FRAME, HALF } from './layout';

type Pen = CanvasRenderingContext2D;

function paint(size: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  const pen = canvas.getContext('2d');
  if (pen) draw(pen);
  return canvas;
}

function texture(size: number, draw: (pen: Pen) => void): CanvasTexture {
  const made = new CanvasTexture(paint(size, draw));
  made.colorSpace = SRGBColorSpace;
  made.anisotropy = 2;
  return made;
}

/** Seeded, so that the board has the same grain on every visit. */
function noise(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function nap(pen: Pen) {
  const random = noise(7);
  const pixels = pen.createImageData(128, 128);
  for (let at = 0; at < pixels.data.length; at += 4) {
    pixels.data.fill(random() < 0.5 ? 0 : 255, at, at + 3);
    pixels.data[at + 3] = random() * 13;
  }
  pen.putImageData(pixels, 0, 0);
}

export const baize = () =>
  texture(1024, (pen) => {
    const light = pen.createRadialGradient(470, 440, 80, 512, 512, 780);
    light.addColorStop(0, '#2c8a5c');
    light.addColorStop(1, '#1b6644');
    pen.fillStyle = light;
    pen.fillRect(0, 0, 1024, 1024);
    pen.fillStyle = pen.createPattern(paint(128, nap), 'repeat') ?? 'transparent';
    pen.fillRect(0, 0, 1024, 1024);

    pen.fillStyle = '#0e3b27';
    for (let line = 128; line < 1024; line += 128) {
      pen.fillRect(line - 1.5, 0, 3, 1024);
      pen.fillRect(0, line - 1.5, 1024, 3);
    }
    for (const x of [256, 768]) {
      for (const y of [256, 768]) {
        pen.beginPath();
        pen.arc(x, y, 9, 0, 2 * Math.PI);
        pen.fill();
      }
    }
    // The frame's shadow on the cloth.
    pen.shadowColor = '#000c';
    pen.shadowBlur = 22;
    pen.lineWidth = 40;
    pen.strokeRect(-19, -18, 1063, 1062);
  });

/** One mitred side of the frame, along the top of a canvas that is centred on the board. */
function plank(pen: Pen, random: () => number) {
  pen.save();
  pen.beginPath();
  pen.moveTo(-HALF, -HALF);
  pen.lineTo(HALF, -HALF);
  pen.lineTo(0, 0);
  pen.closePath();
  pen.clip();
  for (let streak = 0; streak < 70; streak++) {
    const y = -HALF + random() * FRAME * 1.2;
    const drift = () => y + (random() - 0.5) * 0.16;
    pen.strokeStyle =
      random() < 0.6 ? `rgb(38 20 10 / ${random() * 0.3})` : `rgb(160 108 62 / ${random() * 0.24})`;
    pen.lineWidth = 0.006 + random() * 0.03;
    pen.beginPath();
    pen.moveTo(-HALF, drift());
    pen.bezierCurveTo(-1.5, drift(), 1.5, drift(), HALF, drift());
    pen.stroke();
  }
  pen.strokeStyle = '#20100880';
  pen.lineWidth = 0.016;
  pen.beginPath();
  pen.moveTo(-HALF, -HALF);
  pen.lineTo(0, 0);
  pen.lineTo(HALF, -HALF);
  pen.stroke();
  pen.restore();
}

/** Upright for someone who has gone round the board by so many `quarters`. */
function coordinates(pen: Pen, unit: number, quarters: number) {
  pen.font = `600 ${Math.round(unit * 0.27)}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#f0d9a4';
  const edge = (4 + FRAME * 0.5) * unit;
  const write = (text: string, x: number, y: number) => {
    pen.save();
    pen.translate(x, y);
    pen.rotate((-quarters * Math.PI) / 2);
    pen.fillText(text, 0, 0);
    pen.restore();
  };
  FILES.forEach((file, line) => {
    const along = (line - 3.5) * unit;
    for (const side of [-edge, edge]) {
      write(file, along, side);
      write(`${line + 1}`, side, along);
    }
  });
}

/** The frame as seen from above, covering the whole board. */
export const walnut = (quarters: number) =>
  texture(1024, (pen) => {
    const unit = 512 / HALF;
    const random = noise(11);
    pen.fillStyle = '#5d3a22';
    pen.fillRect(0, 0, 1024, 1024);
    pen.translate(512, 512);
    pen.save();
    pen.scale(unit, unit);
    for (let side = 0; side < 4; side++) {
      plank(pen, random);
      pen.rotate(Math.PI / 2);
    }
    pen.strokeStyle = '#c9a158';
    pen.lineWidth = 0.09;
    pen.strokeRect(-4, -4, 8, 8);
    pen.restore();
    coordinates(pen, unit, quarters);
  });

export const roundShadow = () =>
  texture(64, (pen) => {
    const shade = pen.createRadialGradient(32, 32, 17, 32, 32, 32);
    shade.addColorStop(0, '#000000b0');
    shade.addColorStop(0.45, '#00000048');
    shade.addColorStop(1, '#00000000');
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 64, 64);
  });

/** A dim room with a lamp beyond the board, for the discs' gloss to mirror. */
export function room(): CubeTexture {
  const wall = (colour: string) => (pen: Pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 64, 64);
  };
  const ceiling = (pen: Pen) => {
    const lamp = pen.createRadialGradient(44, 8, 3, 44, 8, 40);
    lamp.addColorStop(0, '#fffaf0');
    lamp.addColorStop(0.4, '#8d8a84');
    lamp.addColorStop(1, '#2a2927');
    pen.fillStyle = lamp;
    pen.fillRect(0, 0, 64, 64);
  };
  const side = wall('#3a3835');
  const made = new CubeTexture(
    [side, side, ceiling, wall('#1d5c3e'), side, side].map((face) => paint(64, face)),
  );
  made.colorSpace = SRGBColorSpace;
  made.needsUpdate = true;
  return made;
}
