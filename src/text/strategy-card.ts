import words from '@/locales/en/rules.json'
import { points } from './format'

export const STRATEGY_CARD = {
  ...words.strategyCard,
  amount: (bankAt: number | null): string => (bankAt === null ? words.strategyCard.never : points(bankAt)),
}
