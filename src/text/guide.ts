import { farkleChance, repeat, scoreKeep, type Rules } from '@/domain'
import { percent, points } from './format'
import { penaltyIn, penaltyText, type Note } from './rules'
import { readingName } from './scoring'

export const GUIDE = {
  glossary: 'Glossary',
  questions: 'Common questions',
  tips: 'Tips',
  odds: 'Farkle odds',
  oddsAbout: 'The chance that a roll scores nothing.',
}

/** Leaves out what these rules have no use for. */
const notes = (...pairs: [title: string, text: string | false | 0 | null][]): Note[] =>
  pairs.flatMap(([title, text]) => (text ? [{ title, text }] : []))

export function glossary(rules: Rules): Note[] {
  return notes(
    ['Keep', 'To set aside scoring dice from the roll you just made.'],
    ['Turn points', 'What this turn’s keeps add up to. They are at risk until you bank.'],
    ['Bank', 'To end your turn and add its points to your total.'],
    ['Farkle', 'A roll in which nothing scores.'],
    ['Hot dice', 'All six dice kept, in one roll or several.'],
    ['On the board', rules.opening && `You have made your opening bank of ${points(rules.opening)} or more.`],
    ['Streak', 'Your farkles in a row. A turn that ends without one clears it.'],
    ['Final turns', rules.ending !== 'immediate' && 'The turns still played after someone banks the target.'],
  )
}

function acrossRolls(rules: Rules): string {
  const [one, two, three] = [1, 2, 3].map((count) => scoreKeep(repeat(1, count), rules)?.points)
  return one && two && three && one + two !== three
    ? `No. Two 1s and a later 1 make ${points(one + two)}. Three 1s in one roll make ${points(three)}.`
    : 'No. Each roll is scored by itself.'
}

export function questions(rules: Rules): Note[] {
  const { scoring, opening, target } = rules
  const penalty = penaltyIn(rules)
  const fourOnes = scoreKeep(repeat(1, 4), rules)
  const fourAndPair = scoring.fourAndPair ? ` They have their own score, ${points(scoring.fourAndPair)}.` : ''
  return notes(
    ['Must I keep everything that scores?', 'No. Keep at least one scoring die or combination.'],
    ['Can I add to dice that I kept earlier?', acrossRolls(rules)],
    [
      'What if dice can be read two ways?',
      `The higher score counts.${fourOnes ? ` Four 1s score ${points(fourOnes.points)}, read as ${readingName(fourOnes)}.` : ''}`,
    ],
    [
      'Are four alike and a pair three pairs?',
      scoring.threePairs && `No, the pairs must differ.${fourAndPair}`,
    ],
    [
      'Can a farkle take points I have banked?',
      penalty ? `Yes. ${penaltyText(penalty)}` : 'No, they are safe.',
    ],
    [
      'Can I build the opening over several turns?',
      opening && `No, it takes ${points(opening)} in one turn. Once on the board, you stay there.`,
    ],
    [`Must I land on ${points(target)} exactly?`, 'No. Reaching it or passing it both count.'],
    ['What if the top totals are equal?', 'Those players share the win.'],
  )
}

export function tips(rules: Rules): Note[] {
  const risk = (dice: number): string => percent(farkleChance(dice, rules))
  const fewerIsRiskier = farkleChance(2, rules) > farkleChance(5, rules)
  return notes(
    [
      'Count the dice left',
      fewerIsRiskier && `Two dice farkle ${risk(2)} of the time, and five dice ${risk(5)}.`,
    ],
    [
      'Keep less, roll more',
      'If you mean to roll on, a small score is often worth less than its die in your hand.',
    ],
    [
      'Ride hot dice',
      rules.hotDice === 'optional' &&
        farkleChance(6, rules) < 0.1 &&
        `Six fresh dice farkle ${risk(6)} of the time, so they are nearly always worth rolling.`,
    ],
    ['Watch the totals', 'Take more risks when you are far behind, and fewer when you are well ahead.'],
    ['Mind your streak', penaltyIn(rules) && 'When the next farkle would cost points, bank sooner.'],
    [
      'Finish with room to superseded',
      rules.ending !== 'immediate' &&
        `Scraping past ${points(rules.target)} is easy to overtake. On your last turn, never bank while behind.`,
    ],
  )
}
