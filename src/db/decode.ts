import { analyse } from 'chardet'

/** chardet's confidence must be over this. A few stray zero bytes earn UTF-16 up to 50, and UTF-8 gets 10 for nothing. */
const DOUBTFUL = { 'UTF-16': 50, 'UTF-8': 10 }

/**
 * The text of a file that somebody chose. One that is not Unicode is read in `codePage`: chardet's other answers are
 * guesses from a language's common words, which a list of names lacks, and the build leaves them out.
 */
export function decode(bytes: Uint8Array, codePage = 'windows-1252'): string {
  const answers = analyse(bytes)
  const found = (encoding: keyof typeof DOUBTFUL): string | undefined =>
    answers.find(({ name, confidence }) => name.startsWith(encoding) && confidence > DOUBTFUL[encoding])?.name
  // UTF-16 goes first, since its bytes can be valid UTF-8 as well.
  return new TextDecoder(found('UTF-16') ?? found('UTF-8') ?? codePage).decode(bytes)
}
