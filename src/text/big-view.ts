import type { Player } from '@/domain'
import { named } from './format'

export const BIG_VIEW = {
  back: 'Back to the game',
  secondWindow: 'Open in a second window',
  atRisk: 'at risk',
  waitsForLesson: (teacher: Player): string => `${named(teacher)} waits for Next, back in the tutorial`,
}
