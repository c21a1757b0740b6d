import { changed, each, isFound, upgradeGame, upgradeRulesIn, upgradeSetting } from './parts'
import { STEPS, type Found, type UpgradeStep } from './steps'

const stepsAfter = (format: unknown): UpgradeStep[] =>
  STEPS.some(({ to }) => to - 1 === format) ? STEPS.filter(({ to }) => to > Number(format)) : []

function backupAfter(file: Found, step: UpgradeStep): Found {
  const listed = Array.isArray(file.people) && file.people.every(isFound) ? file.people : null
  const people = listed && (step.people?.(listed) ?? listed)
  const game = (found: unknown): unknown => changed(found, (fields) => upgradeGame(step, fields))
  const setting = ([key, value]: [string, unknown]): unknown[] => [
    key,
    upgradeSetting(step, key, value, people ?? []),
  ]
  return {
    ...file,
    format: step.to,
    people: people ?? file.people,
    settings: changed(file.settings, (all) => Object.fromEntries(Object.entries(all).map(setting)) as Found),
    houseRules: each(file.houseRules, (saved) => upgradeRulesIn(step, saved)),
    // Some games were set aside only for a limit that has since been lifted.
    damaged: each(file.damaged, game),
    games: each(file.games, game),
  }
}

/** A backup of any released format, in the present one. One of no known format is left as it is. */
export const upgradeBackup = (file: Found): Found => stepsAfter(file.format).reduce(backupAfter, file)

/** Rules that were written in `format`, as in a link, in the present one. */
export const upgradeRules = (rules: Found, format: number): Found =>
  stepsAfter(format).reduce((found, step) => step.rules?.(found) ?? found, rules)
