import type { Lesson, LessonDetail } from '@/domain/tutorial'
import words from '@/locales/en/start.json'

export const LEARN = {
  ...words.learn,
  progress: (step: number, steps: number): string => words.learn.progress({ step, steps }),
  /** As it is stored. */
  teacher: 'Pip',
}

export const LESSONS: Record<Lesson | LessonDetail, string> = words.tutorial.lessons
