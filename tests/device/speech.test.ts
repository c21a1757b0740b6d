import { expect, it } from 'vitest'
import { createSpeech } from '@/device/speech'

function setUp(voices: { lang: string; localService: boolean }[]) {
  const spoken: object[] = []
  const speech = createSpeech({
    navigator: { language: 'en-GB' },
    speechSynthesis: {
      getVoices: () => voices,
      cancel: () => spoken.splice(0),
      speak: (u: object) => spoken.push(u),
    },
    SpeechSynthesisUtterance: class {
      constructor(public text: string) {}
    },
  } as unknown as Parameters<typeof createSpeech>[0])
  return { speech, spoken }
}

it("says only the latest words, in a voice on the device with the user's accent", () => {
  const british = { lang: 'en-GB', localService: true }
  const { speech, spoken } = setUp([
    { lang: 'en-GB', localService: false },
    { lang: 'en-US', localService: true },
    british,
  ])
  speech.say('Ana banks 400')
  speech.say('Ben farkles')
  expect(spoken).toMatchObject([{ text: 'Ben farkles', voice: british }])
  speech.stop()
  expect(spoken).toEqual([])
})

it('never hands words to a voice on a server, and unlocks once with none', () => {
  const { speech, spoken } = setUp([{ lang: 'en-GB', localService: false }])
  speech.unlock()
  speech.unlock()
  speech.say('Ana banks 400')
  expect(spoken).toEqual([{ text: '' }])
})

it('is harmless in a browser with no speech', () => {
  const speech = createSpeech({ navigator: { language: 'en' } })
  expect(speech.supported).toBe(false)
  expect(() => [speech.unlock(), speech.say('Farkle'), speech.stop()]).not.toThrow()
})
