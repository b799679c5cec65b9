<!-- @component A die that tumbles each time `throws` changes to a number above 0. -->
<script lang="ts">
  import DieFace from './DieFace.svelte';
  import { TUMBLE_MS } from './dice';

  let { face, throws, position }: { face: number; throws: number; position: number } = $props();

  let tumbling = $state(false);

  /** Front, back and the four sides; opposite faces add up to 7. */
  const faces = $derived([
    face,
    7 - face,
    ...[1, 2, 3].filter((side) => side !== face && side !== 7 - face).flatMap((side) => [side, 7 - side]),
  ]);

  function tumble(cube: HTMLElement) {
    if (throws === 0) return;
    const between = (low: number, high: number) => low + Math.random() * (high - low);
    const [x, y, z] = [between(380, 560), between(-300, 300), between(-120, 120)];
    const at = (left: number, up: number, offset: number) => ({
      transform: `translate(${20 * (2 - position) * left}%, ${-up}%) rotateX(${x * left}deg) rotateY(${y * left}deg) rotateZ(${z * left}deg) scale3d(${Array(
        3,
      )
        .fill(1 - 0.35 * Math.sqrt(Math.abs(left)))
        .join()})`,
      offset,
    });
    tumbling = true;
    const motion = cube.animate(
      [
        at(1, 30, 0),
        at(0.55, 0, 0.3),
        at(0.28, 20, 0.52),
        at(0.08, 0, 0.76),
        at(-0.015, 2, 0.92),
        at(0, 0, 1),
      ],
      {
        duration: TUMBLE_MS - 30 * (4 - position),
      },
    );
    motion.onfinish = () => (tumbling = false);
    return () => {
      motion.cancel();
      tumbling = false;
    };
  }
</script>

<span class={['die', { tumbling }]}>
  <span class="cube" {@attach tumble}>
    {#each tumbling ? faces : [face] as side, at (at)}
      <span class="side side-{at}"><DieFace face={side} /></span>
    {/each}
  </span>
</span>

<style>
  .die {
    container-type: inline-size;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 19%;
    box-shadow:
      0 3px 0 #b9ab88,
      0 6px 8px #0007;
  }
  .tumbling {
    box-shadow: none;
  }
  .cube {
    position: relative;
    display: block;
    height: 100%;
    transform-style: preserve-3d;
  }
  .side {
    position: absolute;
    inset: 0;
  }
  .tumbling .side {
    transform: var(--facing,) translateZ(50cqw);
    transform-style: preserve-3d;
  }
  /* A core, so that the rounded corners are not holes. */
  .tumbling .side::before {
    content: '';
    position: absolute;
    inset: 4%;
    background: #d9cdae;
    transform: translateZ(-4cqw);
  }
  .side-1 {
    --facing: rotateY(180deg);
  }
  .side-2 {
    --facing: rotateY(90deg);
  }
  .side-3 {
    --facing: rotateY(-90deg);
  }
  .side-4 {
    --facing: rotateX(90deg);
  }
  .side-5 {
    --facing: rotateX(-90deg);
  }
</style>
