import { constants, getPriority, setPriority } from 'node:os'

// `npm test` runs these tests beside the browsers' tests, whose waits have limits. So the browsers go first.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL / 2))
