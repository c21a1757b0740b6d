import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef } from 'vue'
import { db } from '@/db/database'
import {
  chooseHouseRules,
  deleteHouseRules,
  listHouseRules,
  putHouseRules,
  renameHouseRules,
  type SavedRules,
} from '@/db/house-rules'
import { liveResult } from '@/db/live'
import { readRulesCode, rulesLink } from '@/db/rules-link'
import type { HouseRules } from '@/db/rows'
import { randomId } from '@/device/random'
import { PRESET_IDS, presetOf, rulesKey, type Rules } from '@/domain'
import { freeName } from '@/domain/people'
import { LADDER } from '@/text/rivals'
import { RULE_SETS } from '@/text/rule-sets'
import { useNotices } from './notices'

export const useHouseRules = defineStore('house-rules', () => {
  const notices = useNotices()
  const live = liveResult(() => () => listHouseRules(db), notices.fail)
  const saved = computed(() => live.value ?? [])
  /** The id last picked here for each `rulesKey`, so that a pick shows as soon as its rules do. */
  const picked = shallowReactive(new Map<string, string | null>())
  /** The last rules that were edited and left, and a name that could not be saved with them. */
  const unsavedRules = shallowRef<Rules | null>(null)
  const unsavedName = shallowRef<string | null>(null)

  function equalTo(rules: Rules): SavedRules[] {
    const key = rulesKey(rules)
    return saved.value.filter((house) => rulesKey(house.rules) === key)
  }

  /** The saved rules that these go by. Among equals it is those last picked, and a preset before the rest. */
  function savedAs(rules: Rules): HouseRules | undefined {
    const equals = equalTo(rules)
    const id = picked.get(rulesKey(rules))
    const chosen = equals.find((house) => (id === undefined ? house.chosen : house.id === id))
    return chosen ?? (presetOf(rules) ? undefined : equals[0])
  }

  /** What people call these rules: the ladder's, the name they were saved under, a preset's, or "House rules". */
  function nameOf(rules: Rules, ladder?: string): string {
    if (ladder) return LADDER.all
    const preset = presetOf(rules)
    return savedAs(rules)?.name ?? (preset ? RULE_SETS.presets[preset].name : RULE_SETS.custom)
  }

  const hasName = (rules: Rules): boolean => !!presetOf(rules) || equalTo(rules).length > 0
  const named = (name: string): HouseRules | undefined => saved.value.find((house) => house.name === name)

  const isPresetName = (name: string): boolean => PRESET_IDS.some((id) => RULE_SETS.presets[id].name === name)

  /** The name, numbered if it is in use. */
  const numbered = (name: string): string =>
    freeName(name, (other) => !!named(other) || isPresetName(other), { brackets: true })

  /** From now on these rules go by the saved rules of this id, or with null by their preset. */
  async function choose(rules: Rules, id: string | null): Promise<void> {
    picked.set(rulesKey(rules), id)
    const ids = equalTo(rules).map((house) => house.id)
    if (id || ids.length > 0) await notices.attempt(() => chooseHouseRules(db, id ? [...ids, id] : ids, id))
  }

  const putBack = ({ id, name, rules }: HouseRules): Promise<void> => putHouseRules(db, id, name, rules)

  /** Rules already saved under this name are replaced, which can be undone. */
  function save(typed: string, rules: Rules, { chosen = false } = {}): Promise<void> {
    const name = isPresetName(typed) ? numbered(typed) : typed
    const old = named(name)
    const id = old?.id ?? randomId()
    const replaces = old && rulesKey(old.rules) !== rulesKey(rules)
    return notices.attempt(async () => {
      if (!old || replaces) await putHouseRules(db, id, name, rules)
      if (chosen) await choose(rules, id)
      if (replaces) notices.tellWithUndo(RULE_SETS.replaced(name), () => putBack(old))
      else notices.tell(RULE_SETS.saved(name))
    }, name)
  }

  function rename({ id, name: was }: HouseRules, typed: string): Promise<void> {
    const name = isPresetName(typed) ? numbered(typed) : typed
    return notices.attempt(async () => {
      await renameHouseRules(db, id, name)
      notices.tellWithUndo(RULE_SETS.renamed(was, name), () => renameHouseRules(db, id, was))
    }, id)
  }

  function remove(house: HouseRules): Promise<void> {
    return notices.attempt(async () => {
      await deleteHouseRules(db, house.id)
      notices.tellWithUndo(RULE_SETS.deleted(house.name), () => putBack(house))
    }, house.id)
  }

  return {
    saved,
    unsavedRules,
    unsavedName,
    savedAs,
    nameOf,
    hasName,
    named,
    numbered,
    choose,
    save,
    rename,
    remove,
    linkTo: rulesLink,
    fromLink: readRulesCode,
  }
})
