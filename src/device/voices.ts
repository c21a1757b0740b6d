/** Apple's joke voices and its old robotic ones. Their names are translated, and their addresses are not. */
const ARTIFICIAL =
  /eloquence|espeak|speech\.synthesis\.voice\.(?!alex)|\b(albert|bad news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|good news|grandma|grandpa|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i
const NATURAL = /premium|enhanced|natural|neural|siri/i

/**
 * The most natural voice for a language, and of those one with the user's accent. Only voices on the
 * device count: the others send the players' names to a server, and fail offline.
 */
export function bestVoice(
  voices: SpeechSynthesisVoice[],
  language: string,
  accent: string,
): SpeechSynthesisVoice | undefined {
  function merit(voice: SpeechSynthesisVoice): number {
    const called = `${voice.name} ${voice.voiceURI}`
    const quality = NATURAL.test(called) ? 2 : ARTIFICIAL.test(called) ? 0 : 1
    // Safari marks every voice as the default, so that only breaks a tie.
    return quality * 4 + Number(voice.lang.replace('_', '-') === accent) * 2 + Number(voice.default === true)
  }
  return voices
    .filter((voice) => voice.localService && voice.lang.startsWith(language))
    .sort((a, b) => merit(b) - merit(a))[0]
}
