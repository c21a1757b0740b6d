import { countOf, FACES, type Face, type Pattern, type Reading, type Strength } from '@/domain'
import words from '@/locales/en/rules.json'
import { listed } from './format'

/** Where a name stands: at the start of a line, inside a sentence, or as what someone keeps. */
type Form = 'label' | 'inSentence' | 'kept'

/** Only the first item of a list starts the line. */
const formAt = (at: number, form: Form): Form => (at > 0 && form === 'label' ? 'inSentence' : form)

export const patternName = (pattern: Pattern, form: Form): string => words.scoring.patterns[form][pattern]

/** a 1, three 3s */
export const alike = (face: Face, count: number, form: Form = 'inSentence'): string =>
  words.scoring.alike[form]({ face, count })

type Part = { kind: 'alike'; face: Face; count: number } | { kind: Pattern }

const byFace = (dice: Face[]): Part[] =>
  FACES.filter((face) => dice.includes(face)).map((face) => ({
    kind: 'alike',
    face,
    count: countOf(face, dice),
  }))

function partsName(parts: Part[], form: Form): string {
  return listed(
    parts.map((part, at) =>
      part.kind === 'alike'
        ? alike(part.face, part.count, formAt(at, form))
        : patternName(part.kind, formAt(at, form)),
    ),
  )
}

/** a 2 and two 4s */
export const diceInWords = (dice: Face[], form: Form = 'inSentence'): string => partsName(byFace(dice), form)

/** three 3s and two 1s: the big combinations first, then the single dice gathered by face. */
export function readingName({ combinations }: Reading, form: Form = 'inSentence'): string {
  const singles = combinations.flatMap((part) =>
    part.kind === 'alike' && part.count === 1 ? [part.face] : [],
  )
  const rest = combinations.filter((part) => part.kind !== 'alike' || part.count > 1)
  return partsName([...rest, ...byFace(singles)], form)
}

export const STRENGTH_NAMES: Record<Strength, string> = words.scoring.strengths
