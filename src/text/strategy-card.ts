import { points } from './format'

export const STRATEGY_CARD = {
  title: 'When to bank',
  about: 'Bank when your turn has this many points, for the best average turn once you are on the board.',
  limits: 'Penalties, piggyback and the race at the end are left out.',
  amount: (bankAt: number | null): string => (bankAt === null ? 'never' : points(bankAt)),
  noChoice: '–',
}
