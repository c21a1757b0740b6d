import type { Ending, HotDice, Penalty, Rules } from '@/domain'
import { capitalised, inWords, points } from './format'

/** A heading and what it has to say. */
export interface Note {
  title: string
  text: string
}

export const RULES = {
  title: 'Rules of Farkle',
  scores: 'What scores',
  alike: 'Alike',
  oneRoll: 'A combination comes from one roll, and a keep scores its best reading.',
  play: 'How to play',
}

const TURN =
  'Roll six dice and keep some that score. Then bank the points, or roll the rest for more. A roll with no score is a farkle, and the turn’s points are lost.'

const HOT_DICE: Record<HotDice, string> = {
  optional: 'When all six dice are kept, bank, or roll all six again and add to the turn.',
  required: 'When all six dice are kept, you must roll all six again before you can bank.',
  disabled: 'None. Keeping the sixth die ends the turn and banks it.',
}

const ENDING: Record<Ending, (target: string) => string> = {
  immediate: (target) => `The game ends as soon as a bank brings someone to ${target}.`,
  'final-turns': (target) => `Once a bank brings someone to ${target}, everyone else has one more turn.`,
  'finish-round': (target) => `Once a bank brings someone to ${target}, the round is played out.`,
}

const PIGGYBACK =
  'After a bank, the next player, if on the board, may take over its points and the dice it left. They must roll and score before banking. The earlier bank stands.'

/** A penalty of no points is as good as none. */
export const penaltyIn = ({ penalty }: Rules): Penalty | null => (penalty?.points ? penalty : null)

export function penaltyText({ after, points: cost, floor }: Penalty): string {
  const cause = after === 1 ? 'Every farkle costs' : `${capitalised(inWords(after))} farkles in a row cost`
  const limit = floor === null ? 'even below 0' : `but no total falls below ${points(floor)}`
  return `${cause} ${points(cost)}, ${limit}.`
}

/** How a game goes under these rules. The opening and the penalty are named even when there is none. */
export function howToPlay(rules: Rules): Note[] {
  const { opening, minimumBank, hotDice } = rules
  const penalty = penaltyIn(rules)
  const mayFallShort = hotDice === 'disabled' && opening + minimumBank > 0
  return [
    { title: 'A turn', text: TURN },
    {
      title: 'Opening',
      text: opening
        ? `Bank at least ${points(opening)} in one turn to get on the board.`
        : 'None. Any bank gets you on the board.',
    },
    { title: 'Minimum bank', text: minimumBank ? `Every bank must be at least ${points(minimumBank)}.` : '' },
    {
      title: 'Hot dice',
      text: HOT_DICE[hotDice] + (mayFallShort ? ' Points too few to bank are lost.' : ''),
    },
    { title: 'Penalty', text: penalty ? penaltyText(penalty) : 'None. A farkle costs only that turn.' },
    { title: 'Piggyback', text: rules.piggyback ? PIGGYBACK : '' },
    { title: 'The end', text: `${ENDING[rules.ending](points(rules.target))} The highest total wins.` },
  ].filter(({ text }) => text)
}
