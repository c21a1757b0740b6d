import words from '@/locales/en/rules.json'

export const RULE_SETS = {
  ...words.ruleSets,
  renamed: (was: string, name: string): string => words.ruleSets.renamed({ was, name }),
  saved: (name: string): string => words.ruleSets.saved({ name }),
  replaced: (name: string): string => words.ruleSets.replaced({ name }),
  deleted: (name: string): string => words.ruleSets.deleted({ name }),
}
