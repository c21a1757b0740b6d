import type { Cue } from './cue'

type AudioHost = { AudioContext?: typeof AudioContext }
/** A struck note: its MIDI pitch, and when it starts and how long it rings, in seconds. */
type Note = readonly [pitch: number, start: number, ring: number]

const VOLUME = 0.16
const ATTACK = 0.004
const SILENCE = 0.0001
const STALE_MS = 500

const run = (pitches: number[], step: number, ring: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * step, ring])

const TUNES: Record<Cue, Note[]> = {
  // Too short to have a pitch, and spreading out as dice do when they come to rest.
  roll: [88, 81, 91, 84, 79, 86, 82].map((pitch, index) => [pitch, 0.03 * index ** 1.3, 0.035]),
  keep: [[81, 0, 0.09]],
  bank: run([79, 84], 0.08, 0.4),
  farkle: run([62, 59, 53], 0.15, 0.45),
  'hot-dice': run([72, 76, 79, 84, 88], 0.06, 0.35),
  'final-turns': run([69, 69, 76], 0.22, 0.7),
  win: [...run([67, 72, 76], 0.12, 0.3), ...[72, 79, 84].map((pitch): Note => [pitch, 0.4, 1.2])],
}

// Browsers allow a page only a few contexts, so one is made on first use and kept.
const contexts = new WeakMap<AudioHost, AudioContext>()

export function canPlaySound(host: AudioHost = window): boolean {
  return host.AudioContext !== undefined
}

export function playCue(cue: Cue, host: AudioHost = window): void {
  if (!host.AudioContext) return
  try {
    const context = contexts.get(host) ?? new host.AudioContext()
    contexts.set(host, context)
    void playWhenRunning(context, TUNES[cue])
  } catch {
    // With no audio device the game goes on in silence.
  }
}

async function playWhenRunning(context: AudioContext, tune: Note[]): Promise<void> {
  if (context.state !== 'running') {
    // Before the first tap this waits; cues that piled up meanwhile must not all sound at once.
    const asked = performance.now()
    const resumed = await context.resume().then(
      () => true,
      () => false,
    )
    if (!resumed || performance.now() - asked > STALE_MS) return
  }
  for (const note of tune) strike(context, note)
}

function strike(context: AudioContext, [pitch, start, ring]: Note): void {
  const at = context.currentTime + start
  const tone = context.createOscillator()
  const envelope = context.createGain()
  tone.type = 'triangle'
  tone.frequency.value = 440 * 2 ** ((pitch - 69) / 12)
  envelope.gain.setValueAtTime(0, at)
  envelope.gain.linearRampToValueAtTime(VOLUME, at + ATTACK)
  envelope.gain.exponentialRampToValueAtTime(SILENCE, at + ring)
  tone.connect(envelope).connect(context.destination)
  tone.start(at)
  tone.stop(at + ring)
}
