<!-- The board in WebGL. A tap plays, and a drag turns the camera. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { reducedMotion } from '../../lib/motion';
  import type { Stage } from './scene/stage';
  import Squares from './Squares.svelte';
  import type { Place, Position } from './surface';
  import type { Wave } from './wave';

  interface Props {
    position: Position;
    wave: Wave;
    onpick: (square: number) => void;
    /** There is no WebGL, or it has been taken away. */
    onfail: () => void;
    turned: boolean;
  }

  let { position, wave, onpick, onfail, turned = $bindable() }: Props = $props();

  /** A press that wanders less than this many pixels is a tap. */
  const SLOP = 10;

  let canvas: HTMLCanvasElement;
  let stage = $state.raw<Stage>();
  let places = $state.raw<Place[]>();
  let width = $state(0);
  let height = $state(0);
  let pointed = $state<number>();
  let cursor = $state<number>();
  let quarters = $state(0);
  let press: { x: number; y: number; dragging: boolean } | undefined;
  const hover = $derived(position.legal.find((square) => square === pointed));

  onMount(() => {
    const context = canvas.getContext('webgl2', { antialias: true, powerPreference: 'low-power' });
    if (!context) return onfail();
    let gone = false;
    const fail = () => gone || onfail();
    canvas.addEventListener('webglcontextlost', fail);
    import('./scene/stage')
      .then(({ Stage }) => gone || (stage = new Stage(context, wave, (seen) => (places = seen))))
      .catch(fail);
    return () => {
      gone = true;
      stage?.dispose();
    };
  });

  $effect(() => {
    const { legal, mover, last } = position;
    stage?.mark({ legal, mover, last, hover, cursor });
  });
  $effect(() => {
    if (width > 0 && height > 0) stage?.resize(width, height);
  });

  function reaim() {
    stage?.reaim();
    quarters = stage?.orbit.quarters ?? 0;
    turned = stage?.orbit.isHome === false;
  }

  export function turn() {
    stage?.orbit.turnQuarter(performance.now(), !reducedMotion());
    reaim();
  }

  export function reset() {
    stage?.orbit.reset(performance.now(), !reducedMotion());
    reaim();
  }

  const squareAt = ({ offsetX, offsetY }: MouseEvent) => stage?.pick(offsetX / width, offsetY / height);

  function onpointerdown(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    press = { x: event.clientX, y: event.clientY, dragging: false };
    canvas.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent) {
    if (!event.isPrimary) return;
    pointed = event.pointerType === 'mouse' && !press?.dragging ? squareAt(event) : undefined;
    if (!press || event.buttons === 0) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && Math.hypot(across, down) < SLOP) return;
    press = { x: event.clientX, y: event.clientY, dragging: true };
    stage?.orbit.drag((-2.4 * across) / width, (-1.8 * down) / height);
    reaim();
  }

  function onclick(event: MouseEvent) {
    const square = press?.dragging ? undefined : squareAt(event);
    press = undefined;
    if (square !== undefined) onpick(square);
  }
</script>

<div class="solid" bind:clientWidth={width} bind:clientHeight={height}>
  <canvas
    bind:this={canvas}
    aria-hidden="true"
    class={{ drawn: places, pointing: hover !== undefined }}
    {onpointerdown}
    {onpointermove}
    onpointerleave={() => (pointed = undefined)}
    {onclick}
  ></canvas>
  {#if places}
    <Squares {position} {places} {quarters} {onpick} oncursor={(square) => (cursor = square)} />
  {/if}
</div>

<style>
  .solid {
    position: relative;
    aspect-ratio: 1 / 0.88;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    touch-action: pan-y pinch-zoom;
    transition: opacity var(--calm);
  }
  .drawn {
    opacity: 1;
  }
  .pointing {
    cursor: pointer;
  }
</style>
