import type { RuleWarning } from '@/domain/strategy'
import { percent, points } from './format'

export function warningText(warning: RuleWarning): string {
  switch (warning.code) {
    case 'rare-opening':
      return `This game may never finish: only ${percent(warning.chance, 1)} of turns can make the opening of ${points(warning.points)}.`
    case 'rare-bank':
      return `This game may never finish: only ${percent(warning.chance, 1)} of turns can make the minimum bank of ${points(warning.points)}.`
    case 'heavy-penalty':
      return `This game may never finish: the penalty takes about ${points(Math.round(warning.loss))} a turn, against a mean turn of ${points(Math.round(warning.meanTurn))}.`
    case 'long-turns':
      return 'Turns may be very long: under these rules the dice hardly ever farkle, so it pays to roll on and on.'
    case 'long-game':
      return `This will be a very long game: about ${points(warning.rounds)} rounds.`
  }
}
