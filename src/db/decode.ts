import { analyse, type AnalyseResult } from 'chardet'

/** chardet reads about a megabyte a second, so it is shown this much from the first accent on. */
const SAMPLE_BYTES = 8000
/** chardet knows UTF-16 only by its byte-order mark. Without one, the first or second byte of Latin text is 0. */
const UNMARKED_UTF_16 = ['utf-16be', 'utf-16le']

/** Its other answers are guesses from a language's common words, which a list of names does not have. The build leaves them out. */
const isUnicode = ({ name, confidence }: AnalyseResult[number]): boolean =>
  /^UTF-(8|16)/.test(name) && confidence > 10

/** The text of a file that somebody chose. One that is not Unicode is read in `codePage`. */
export function decode(bytes: Uint8Array, codePage = 'windows-1252'): string {
  const accent = bytes.findIndex((byte) => byte > 0x7f)
  const found = analyse(bytes.subarray(accent, accent + SAMPLE_BYTES)).find(isUnicode)?.name
  return new TextDecoder(UNMARKED_UTF_16[bytes.indexOf(0)] ?? found ?? codePage).decode(bytes)
}
