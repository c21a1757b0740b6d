import {
  countOf,
  FACES,
  type Combination,
  type Face,
  type Pattern,
  type Reading,
  type Strength,
} from '@/domain'
import { inWords, listed } from './format'

export const PATTERN_NAMES: Record<Pattern, string> = {
  straight: 'straight',
  lowStraight: 'straight 1–5',
  highStraight: 'straight 2–6',
  threePairs: 'three pairs',
  fourAndPair: 'four and a pair',
  twoTriplets: 'two triplets',
  fullHouse: 'full house',
  nothing: 'nothing scores',
}

/** a 1, three 3s */
export const alike = (face: Face, count: number): string =>
  count === 1 ? `a ${face}` : `${inWords(count)} ${face}s`

/** a 2 and two 4s */
export function diceInWords(dice: Face[]): string {
  return listed(FACES.filter((face) => dice.includes(face)).map((face) => alike(face, countOf(face, dice))))
}

function combinationName(combination: Combination): string {
  return combination.kind === 'alike'
    ? alike(combination.face, combination.count)
    : PATTERN_NAMES[combination.kind]
}

/** three 3s and two 1s: the big combinations first, then the single dice gathered by face. */
export function readingName({ combinations }: Reading): string {
  const singles = combinations.flatMap((part) =>
    part.kind === 'alike' && part.count === 1 ? [part.face] : [],
  )
  const rest = combinations.filter((part) => part.kind !== 'alike' || part.count > 1).map(combinationName)
  const loose = FACES.filter((face) => singles.includes(face)).map((face) =>
    alike(face, countOf(face, singles)),
  )
  return listed([...rest, ...loose])
}

/** The same, to follow the word "keep": a straight, all six. */
export function keptName(reading: Reading): string {
  if (reading.combinations[0]?.kind === 'nothing') return 'all six'
  return readingName(reading).replace(/^(straight|full house)/, 'a $1')
}

export const STRENGTH_NAMES: Record<Strength, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  master: 'Master',
}
