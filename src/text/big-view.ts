import type { Player } from '@/domain'
import words from '@/locales/en/play.json'
import { who } from './format'

export const BIG_VIEW = {
  ...words.bigView,
  waitsForLesson: (teacher: Player): string => words.bigView.waitsForLesson(who(teacher)),
}
