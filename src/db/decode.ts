import { analyse } from 'chardet'

/** What chardet gives UTF-8 when nothing speaks for it or against it. */
const NO_EVIDENCE = 10

/**
 * The text of a file that somebody chose. One that is not Unicode is read in `codePage`: chardet's other answers are
 * guesses from a language's common words, which a list of names lacks, and the build leaves them out.
 */
export function decode(bytes: Uint8Array, codePage = 'windows-1252'): string {
  const answers = analyse(bytes).flatMap(({ name, confidence }) => (confidence > NO_EVIDENCE ? name : []))
  // UTF-16 goes first, since its bytes can be valid UTF-8 as well.
  const unicode =
    answers.find((name) => name.startsWith('UTF-16')) ?? answers.find((name) => name === 'UTF-8')
  return new TextDecoder(unicode ?? codePage).decode(bytes)
}
