export interface Speech {
  supported: boolean
  /** Call directly inside a tap, before any await: iOS stays silent until speech has begun in one. */
  unlock(): void
  /** Speaks at once, cutting off what is still being said, so that it never trails the game. */
  say(text: string): void
  stop(): void
}

type SpeechHost = Partial<Pick<typeof globalThis, 'speechSynthesis' | 'SpeechSynthesisUtterance'>> & {
  navigator: Pick<Navigator, 'language'>
}

export function createSpeech(host: SpeechHost = window, language = 'en'): Speech {
  const { speechSynthesis: synthesis, SpeechSynthesisUtterance: Utterance } = host
  let unlocked = false

  // Only voices on the device: the others send the players' names to a server, and fail offline.
  function localVoice(): SpeechSynthesisVoice | undefined {
    const voices = synthesis?.getVoices().filter((v) => v.localService && v.lang.startsWith(language)) ?? []
    const ownAccent = voices.filter((v) => v.lang.replace('_', '-') === host.navigator.language)
    const choices = ownAccent.length > 0 ? ownAccent : voices
    return choices.find((v) => v.default) ?? choices[0]
  }

  function speak(text: string, voice: SpeechSynthesisVoice | undefined): void {
    if (!synthesis || !Utterance) return
    const utterance = new Utterance(text)
    if (voice) Object.assign(utterance, { voice, lang: voice.lang })
    synthesis.speak(utterance)
  }

  // Browsers start loading their voices on the first request for them.
  synthesis?.getVoices()

  return {
    supported: Boolean(synthesis && Utterance),
    unlock() {
      if (!unlocked) speak('', localVoice())
      unlocked = true
    },
    say(text) {
      const voice = localVoice()
      if (!voice) return
      synthesis?.cancel()
      speak(text, voice)
    },
    stop: () => synthesis?.cancel(),
  }
}
