import { expect, it, vi } from 'vitest'
import { CUES } from '@/device/cue'
import { canPlaySound, playCue } from '@/device/sound'
import { canVibrate, vibrateCue } from '@/device/vibration'
import { fakeWindow, settle } from './support'

function fakeAudio() {
  const pitches: number[] = []
  const made = vi.fn()
  const connect = (next: unknown) => next
  class AudioContext {
    state = 'suspended'
    currentTime = 0
    constructor() {
      made()
    }
    resume = async () => (this.state = 'running')
    createGain = () => ({
      connect,
      gain: { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} },
    })
    createOscillator() {
      const frequency = { value: 0 }
      return { connect, frequency, start: () => pitches.push(frequency.value), stop() {} }
    }
  }
  return { pitches, made, host: { AudioContext } as unknown as Parameters<typeof playCue>[1] }
}

it('gives every cue a tune of its own, through one audio context', async () => {
  const { pitches, made, host } = fakeAudio()
  const tunes = new Set<string>()
  for (const cue of CUES) {
    playCue(cue, host)
    await settle()
    tunes.add(pitches.splice(0).join())
  }
  expect(tunes).not.toContain('')
  expect(tunes.size).toBe(CUES.length)
  expect(made).toHaveBeenCalledOnce()
})

it('gives every cue a vibration of its own', () => {
  const vibrate = vi.fn()
  for (const cue of CUES) vibrateCue(cue, fakeWindow({ vibrate }).win.navigator)
  expect(new Set(vibrate.mock.calls.map(String)).size).toBe(CUES.length)
})

it('is harmless on a device with neither', () => {
  const { navigator } = fakeWindow().win
  expect([canPlaySound({}), canVibrate(navigator)]).toEqual([false, false])
  expect(() => [playCue('win', {}), vibrateCue('win', navigator)]).not.toThrow()
})

it.each([
  ['Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile', true],
  ['Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0', false],
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130.0', false],
])('knows whether `vibrate` does anything in %s', (userAgent, can) => {
  expect(canVibrate(fakeWindow({ userAgent, vibrate: () => true }).win.navigator)).toBe(can)
})
