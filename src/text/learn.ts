import type { Lesson } from '@/domain/tutorial'

export const LEARN = {
  title: 'Learn',
  tutorial: 'Tutorial',
  tutorialBody:
    'Play a short game on the real board, with a word on each rule as it comes up. It takes a few minutes.',
  start: 'Start the tutorial',
  resume: 'Continue the tutorial',
  again: 'Start again',
  progress: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  completed: 'You have finished it.',
  practice: 'Practice table',
  practiceBody: 'Roll alone under any rules, with undo and the coach. Nothing here reaches your statistics.',
  startPractice: 'Start practising',
  newPractice: 'New practice game',
  resumePractice: 'Continue practising',
  rules: 'The rules',
  rulesBody: 'Scoring, a glossary, the usual questions, tips and the odds, for any rules.',
  readRules: 'Read the rules',
  teacher: 'Pip',
  lesson: 'Lesson',
  next: 'Next',
  finished: 'Pip farkled, so the game is yours. That was the whole tutorial: you know how to play.',
  more: 'Practise, or read the rules',
  playMatch: 'Play the computer',
}

export const LESSONS: Record<Lesson, string> = {
  welcome: 'You and Pip are racing to 3,000. A turn starts with all six dice. Press Roll.',
  singles:
    'A 1 scores 100 and a 5 scores 50. Tap both for 150. Your first bank must reach the opening of 500, so set them aside and roll.',
  triples:
    'Three alike score 100 times the face. Tap the 4s for 550 in all. One die would fail two times in three, so bank.',
  'on-the-board':
    'Banked points are safe for good. You made the opening, so from now on you may bank any amount.',
  watch: 'Pip plays by the same rules: keep something that scores, then roll the rest or bank.',
  'second-turn': 'Your turn again. Press Roll.',
  'bank-or-roll':
    'Bank or roll? The 1s are a safe 200, but four dice score five times in six. Tap both 1s, and roll on.',
  'no-combining':
    'This third 1 is 100, not part of a triple: a combination comes from one roll. Tap it, and push your luck with another roll.',
  farkle:
    'Nothing scores: a farkle. The 300 of this turn is lost, and the turn is over. Your banked 550 is safe.',
  'third-turn': 'Pip is well ahead, but one good turn can change that. Press Roll.',
  'hot-dice':
    'Three pairs score 1,500. Tap all six. With every die kept you have hot dice, and may roll all six again. Do!',
  target: 'Three 1s are special: 1,000. Tap them and bank 2,500, which takes you past 3,000.',
  'final-turns': 'Reaching the target starts the final turns: everyone else gets one more turn to beat you.',
}
