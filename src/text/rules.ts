import type { Penalty, Rules } from '@/domain'
import words from '@/locales/en/rules.json'
import { sentences } from './format'

/** A heading and what it has to say. */
export interface Note {
  title: string
  text: string
}

export const RULES = words.rules

/** A penalty of no points is as good as none. */
export const penaltyIn = ({ penalty }: Rules): Penalty | null => (penalty?.points ? penalty : null)

export const penaltyText = ({ after, points, floor }: Penalty): string =>
  words.howToPlay.penalty.text({ after, points, hasFloor: floor !== null, floor: floor ?? 0 })

/** How a game goes under these rules. The opening and the penalty are named even when there is none. */
export function howToPlay(rules: Rules): Note[] {
  const { opening, minimumBank, hotDice } = rules
  const penalty = penaltyIn(rules)
  const mayFallShort = hotDice === 'disabled' && opening + minimumBank > 0
  return [
    words.howToPlay.turn,
    {
      title: words.howToPlay.opening.title,
      text: opening ? words.howToPlay.opening.text({ points: opening }) : words.howToPlay.opening.none,
    },
    minimumBank > 0 && {
      title: words.howToPlay.minimumBank.title,
      text: words.howToPlay.minimumBank.text({ points: minimumBank }),
    },
    {
      title: words.howToPlay.hotDice.title,
      text: sentences([
        words.howToPlay.hotDice.modes[hotDice],
        mayFallShort && words.howToPlay.hotDice.fallShort,
      ]),
    },
    {
      title: words.howToPlay.penalty.title,
      text: penalty ? penaltyText(penalty) : words.howToPlay.penalty.none,
    },
    rules.piggyback && words.howToPlay.piggyback,
    {
      title: words.howToPlay.end.title,
      text: sentences([words.howToPlay.end.endings[rules.ending](rules), words.howToPlay.end.highest]),
    },
  ].filter((note) => !!note)
}
