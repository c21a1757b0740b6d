import { farkleChance, repeat, scoreKeep, type Rules } from '@/domain'
import words from '@/locales/en/rules.json'
import { percent, sentences } from './format'
import { penaltyIn, penaltyText, type Note } from './rules'
import { readingName } from './scoring'

export const GUIDE = words.guide

/** Leaves out what these rules have no use for. */
const notes = (...all: (Note | false | 0 | null)[]): Note[] => all.filter((note) => !!note)

export function glossary({ opening, ending }: Rules): Note[] {
  return notes(
    words.glossary.keep,
    words.glossary.turnPoints,
    words.glossary.bank,
    words.glossary.farkle,
    words.glossary.hotDice,
    opening && {
      title: words.glossary.onBoard.title,
      text: words.glossary.onBoard.text({ points: opening }),
    },
    words.glossary.streak,
    ending !== 'immediate' && words.glossary.finalTurns,
  )
}

function acrossRolls(rules: Rules): string {
  const [one, two, three] = [1, 2, 3].map((count) => scoreKeep(repeat(1, count), rules)?.points)
  return one && two && three && one + two !== three
    ? words.questions.acrossRolls.example({ apart: one + two, together: three })
    : words.questions.acrossRolls.text
}

export function questions(rules: Rules): Note[] {
  const { scoring, opening, target } = rules
  const penalty = penaltyIn(rules)
  const fourOnes = scoreKeep(repeat(1, 4), rules)
  return notes(
    words.questions.keepAll,
    { title: words.questions.acrossRolls.title, text: acrossRolls(rules) },
    {
      title: words.questions.twoWays.title,
      text: sentences([
        words.questions.twoWays.text,
        fourOnes &&
          words.questions.twoWays.example({ points: fourOnes.points, reading: readingName(fourOnes) }),
      ]),
    },
    scoring.threePairs && {
      title: words.questions.fourAndPair.title,
      text: sentences([
        words.questions.fourAndPair.text,
        scoring.fourAndPair && words.questions.fourAndPair.ownScore({ points: scoring.fourAndPair }),
      ]),
    },
    {
      title: words.questions.banked.title,
      text: penalty
        ? sentences([words.questions.banked.yes, penaltyText(penalty)])
        : words.questions.banked.no,
    },
    opening && {
      title: words.questions.opening.title,
      text: words.questions.opening.text({ points: opening }),
    },
    { title: words.questions.exactly.title({ target }), text: words.questions.exactly.text },
    words.questions.tie,
  )
}

export function tips(rules: Rules): Note[] {
  const risk = (dice: number): string => percent(farkleChance(dice, rules))
  const fewerIsRiskier = farkleChance(2, rules) > farkleChance(5, rules)
  const hotDicePay = rules.hotDice === 'optional' && farkleChance(6, rules) < 0.1
  return notes(
    fewerIsRiskier && {
      title: words.tips.diceLeft.title,
      text: words.tips.diceLeft.text({ two: risk(2), five: risk(5) }),
    },
    words.tips.keepLess,
    hotDicePay && { title: words.tips.hotDice.title, text: words.tips.hotDice.text({ six: risk(6) }) },
    words.tips.totals,
    penaltyIn(rules) && words.tips.streak,
    rules.ending !== 'immediate' && { title: words.tips.finish.title, text: words.tips.finish.text(rules) },
  )
}
