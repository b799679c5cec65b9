import { Stored } from './stored.svelte';

/** A tone that dies away, or with `noise` a knock or a rustle around that pitch. Times are seconds. */
interface Voice {
  at?: number;
  pitch: number;
  length: number;
  volume: number;
  noise?: boolean;
}

const knock = (at: number, pitch: number, volume = 0.5): Voice => ({
  at,
  pitch,
  length: 0.05,
  volume,
  noise: true,
});
const chime = (at: number, pitch: number, length = 0.45): Voice => ({ at, pitch, length, volume: 0.06 });

const SOUNDS = {
  place: [knock(0, 900), { pitch: 190, length: 0.08, volume: 0.14 }],
  flip: [knock(0, 1900, 0.18)],
  card: [{ pitch: 3200, length: 0.11, volume: 0.12, noise: true }],
  chip: [knock(0, 4200, 0.25), knock(0.05, 3600, 0.15)],
  dice: [
    knock(0, 1500),
    knock(0.07, 1900, 0.3),
    knock(0.16, 1300, 0.4),
    knock(0.22, 2100, 0.2),
    knock(0.33, 1600, 0.15),
  ],
  hold: [knock(0, 1300, 0.3)],
  score: [chime(0, 784, 0.25)],
  shine: [chime(0, 1047), chime(0.08, 1319), chime(0.16, 1568), chime(0.24, 2093, 0.7)],
  turn: [chime(0, 659, 0.3)],
  start: [chime(0, 523), chime(0.12, 784)],
  hurry: [chime(0, 880, 0.12), chime(0.16, 880, 0.12)],
  win: [chime(0, 523), chime(0.12, 659), chime(0.24, 784), chime(0.36, 1047, 0.9)],
  end: [chime(0, 494), chime(0.18, 392, 0.8)],
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

export const muted = new Stored('muted', false);

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Browsers allow sound only once the page has been touched, so this waits for that. */
export function allowSound(): void {
  const wake = () => {
    if (muted.value) return;
    context ??= new AudioContext();
    if (context.state !== 'running') void context.resume();
  };
  addEventListener('click', wake);
  addEventListener('keydown', wake);
}

/** Plays a quiet sound, `delay` milliseconds from now, unless sound is off. */
export function play(sound: Sound, delay = 0): void {
  if (muted.value || context?.state !== 'running') return;
  for (const voice of SOUNDS[sound]) sing(context, voice, context.currentTime + delay / 1000);
}

function sing(audio: AudioContext, voice: Voice, from: number): void {
  const start = from + (voice.at ?? 0);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + voice.length);
  const source = voice.noise
    ? new AudioBufferSourceNode(audio, { buffer: (hiss ??= whiteNoise(audio)) })
    : new OscillatorNode(audio, { frequency: voice.pitch });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: voice.pitch, Q: 2 });
  source.connect(filter).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + voice.length);
}

function whiteNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
