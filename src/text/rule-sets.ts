import type { PresetId } from '@/domain'

export const RULE_SETS = {
  presets: {
    classic: { name: 'Classic', about: 'Triples, a straight and three pairs. The game most people know.' },
    simple: { name: 'Simple', about: 'Only 1s, 5s and triples score.' },
    extended: { name: 'Extended', about: 'Adds two triplets and four with a pair. Three 1s are 300.' },
    boxed: { name: 'Boxed set', about: 'Extended, with 500 needed to get on the board.' },
    zilch: { name: 'Zilch', about: 'Multiples double, banks start at 300, and three farkles cost 500.' },
    tavern: { name: 'Tavern', about: 'A quick race to 4,000, with short straights.' },
    dice10000: { name: 'Dice 10000', about: 'A full house, 1,000 to open, and piggyback on the last bank.' },
  } satisfies Record<PresetId, { name: string; about: string }>,
  custom: 'House rules',
  unsaved: 'Unsaved edits',
  putAside: 'Your edits were put aside',
  renamed: (was: string, name: string): string => `Renamed “${was}” to “${name}”`,
  saved: (name: string): string => `Saved “${name}”`,
  replaced: (name: string): string => `Replaced “${name}”`,
  deleted: (name: string): string => `Deleted “${name}”`,
}
