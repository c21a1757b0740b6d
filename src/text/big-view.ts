import type { Piggyback, Player } from '@/domain'
import words from '@/locales/en/play.json'
import { who } from './format'

export const BIG_VIEW = {
  ...words.bigView,
  piggyback: ({ points, diceInHand }: Piggyback): string =>
    words.bigView.piggyback({ points, dice: diceInHand }),
  waitsForLesson: (teacher: Player): string => words.bigView.waitsForLesson(who(teacher)),
}
