// The eight rivals: how they play, what they remark on, and the ladder that meets them in order.

export { CAST, rivalEntrant, seatForRival } from './cast'
export { rivalMove } from './play'
export { LADDER_RULES, challengerOf, ladderOf, ladderSetup, nextRival, type Rung } from './ladder'
export { partingRemark, remarkIn, type Remark } from './remarks'
