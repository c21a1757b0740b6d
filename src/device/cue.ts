export const CUES = ['roll', 'keep', 'bank', 'farkle', 'hot-dice', 'final-turns', 'win'] as const

/** A moment of the game that can be heard or felt. */
export type Cue = (typeof CUES)[number]
